models:
  _banana:  # Hangs from its stalk, which is at the origin.
    - {shape: tube, curved: true, points: [[0, -0.05, 0], [-0.01, -0.2, 0], [-0.09, -0.37, 0], [-0.25, -0.5, 0], [-0.44, -0.55, 0], [-0.61, -0.51, 0]], thickness: [0.07, 0.19, 0.245, 0.25, 0.21, 0.08], sides: 10, color: "#ffc20a", color_to: "#ffe62b", gloss: 0.45, glow: 0.15}
    - {shape: tube, points: [[0, -0.1, 0], [0, -0.03, 0], [-0.01, 0.04, 0]], thickness: [0.11, 0.07, 0.08], sides: 8, color: "#a8d426", color_to: "#58a524"}  # stalk
    - {size: 0.085, at: [-0.615, -0.508, 0], sides: 8, color: "#6b3a16"}  # tip
    - {size: [0.09, 0.05, 0.09], at: [-0.01, 0.04, 0], sides: 8, color: "#6b3a16"}
