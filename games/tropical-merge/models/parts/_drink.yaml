models:
  _drink:
    - {shape: cylinder, size: [0.2, 0.3, 0.2], at: [0, 0.15, 0], taper: 1.35, color: "#ff4f6e", color_to: "#ffb020", gloss: 0.6}
    - {shape: ring, size: 0.29, at: [0, 0.3, 0], thickness: 0.12, color: "#fffaf0"}
    - {shape: tube, points: [[0, 0.28, 0], [0.04, 0.44, 0], [0.14, 0.48, 0]], thickness: 0.04, sides: 8, color: "#19bfc4"}
    - {shape: cylinder, size: [0.17, 0.04, 0.17], at: [-0.13, 0.32, 0.03], turn: [90, 0, 0], color: "#a5e82e"}  # a slice of lime
