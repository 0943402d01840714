models:
  fish_skewer:
    - {use: _nature_leaf, size: [1.3, 0.8, 0.6], turn: [-86, -80, 0], at: [-0.39, 0.03, 0.06]}
    - {use: _grill_skewer, size: 0.88, turn: [-25, 0, -52], at: [-0.1, 0.39, 0.1], copies: 2, step: [0.21, 0.07, -0.16]}
    - {use: _grill_lemon, size: 0.22, turn: [-45, 0, 0], at: [-0.2, 0.12, 0.2]}
  _grill_skewer:
    - {shape: tube, points: [[-0.56, 0, 0], [-0.46, 0, 0], [0.2, 0, 0], [0.56, 0, 0]], thickness: [0.015, 0.05, 0.05, 0.055], sides: 8, color: "#8f4b1b"}
    - {size: [0.54, 0.28, 0.18], at: [-0.14, 0, 0.01], sides: 18, color: "#d2ecff", color_to: "#2a6fd6", gloss: 0.6, glow: 0.2}
    - {shape: slab, points: [[0.06, 0], [0.29, 0.15], [0.23, 0], [0.29, -0.15]], thickness: 0.06, round: 0.02, color: "#2a6fd6"}
    - {size: [0.04, 0.2, 0.06], turn: [0, 0, -18], at: [-0.17, 0, 0.085], copies: 3, step: [0.085, 0, -0.008], sides: 8, color: "#743a16"}  # grill marks
    - {use: _eye, size: 0.1, at: [-0.29, 0.02, 0.085]}
