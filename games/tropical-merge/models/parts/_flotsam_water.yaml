models:
  _flotsam_water:  # One unit wide.
    - {size: [0.5, 0.14, 0.42], at: [0, 0.04, 0.2], copies: 5, spin: [0, 72, 0], color: "#0f62d6", color_to: "#2a9ff5", gloss: 0.6}
    - {shape: tube, curved: true, points: [[0.2, 0.04, 0.24], [0.35, 0.1, 0.22], [0.41, 0.2, 0.2], [0.46, 0.24, 0.2]], thickness: [0.2, 0.14, 0.05], sides: 8, mirror: true, color: "#1279e6", color_to: "#7fdcff", gloss: 0.6}  # splashes
    - {size: 0.08, at: [0.455, 0.25, 0.2], sides: 8, mirror: true, color: "#ffffff", glow: 0.6}
    - {shape: tube, curved: true, points: [[-0.28, 0.11, 0.24], [-0.17, 0.09, 0.33], [-0.08, 0.13, 0.29], [0.03, 0.09, 0.35], [0.14, 0.13, 0.27], [0.27, 0.1, 0.28]], thickness: [0.02, 0.06, 0.06, 0.02], sides: 6, color: "#ffffff", glow: 0.5}  # foam
