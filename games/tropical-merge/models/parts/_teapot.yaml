models:
  _teapot:
    - {shape: lathe, curved: true, points: [[0.18, 0.02], [0.3, 0.14], [0.32, 0.32], [0.26, 0.48], [0.16, 0.55]], sides: 20, color: "#088fa0", color_to: "#30dcd0", gloss: 0.8}
    - {shape: ring, size: 0.42, thickness: 0.12, at: [0, 0.025, 0], copies: 2, step: [0, 0.515, 0], sides: 20, color: "#ffc61f", gloss: 0.7}
    - {size: [0.35, 0.2, 0.35], at: [0, 0.56, 0], color: "#12b0b0", color_to: "#48e8dc", gloss: 0.8}
    - {size: 0.11, at: [0, 0.7, 0], sides: 10, color: "#ffc61f", gloss: 0.7}
    - {shape: tube, curved: true, points: [[-0.24, 0.2, 0], [-0.37, 0.28, 0], [-0.41, 0.45, 0], [-0.49, 0.55, 0]], thickness: [0.2, 0.13, 0.08], sides: 10, color: "#0aa0a8", color_to: "#30dcd0", gloss: 0.8}
    - {shape: tube, curved: true, points: [[0.25, 0.45, 0], [0.4, 0.51, 0], [0.48, 0.38, 0], [0.42, 0.22, 0], [0.28, 0.16, 0]], thickness: 0.07, sides: 8, color: "#f5a70f", color_to: "#ffd52e", gloss: 0.7}
    - {use: _nature_white, size: [0.26, 0.26, 0.18], turn: [-8, 0, 0], at: [0, 0.32, 0.32]}
