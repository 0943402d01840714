models:
  cherry_tree:
    - {shape: tube, curved: true, points: [[0.02, 0, 0], [0.05, 0.22, 0], [-0.04, 0.48, 0], [0, 0.85, 0]], thickness: [0.22, 0.14, 0.1], sides: 8, color: "#4f2a22", color_to: "#85503a"}
    - {shape: tube, points: [[-0.02, 0.42, 0], [0.18, 0.56, 0], [0.28, 0.78, 0]], thickness: 0.07, sides: 6, mirror: true, color: "#6f402e"}
    - {use: _cherry_tree_puff, size: [0.54, 0.44, 0.48], at: [0, 1.04, -0.05]}
    - {use: _cherry_tree_puff, size: [0.42, 0.35, 0.38], at: [-0.29, 0.84, 0], copies: 2, step: [0.58, 0.04, 0]}
    - {use: _cherry_tree_puff, size: [0.33, 0.28, 0.3], at: [-0.11, 0.86, 0.2], copies: 2, step: [0.25, -0.03, -0.02]}
    - {use: _nature_white, size: 0.12, turn: [-32, 0, 0], at: [-0.34, 0.94, 0.17], copies: 2, step: [0.68, 0.04, 0]}
    - {use: _nature_white, size: 0.13, turn: [-32, 0, 20], at: [-0.07, 1.17, 0.15], copies: 2, step: [0.08, -0.25, 0.19]}
    - {size: [0.08, 0.02, 0.06], at: [0.24, 0.01, 0.1], copies: 5, spin: [0, 63, 0], sides: 6, color: "#ff9cc8"}  # fallen petals
  _cherry_tree_puff:
    - {color: "#ee5a9e", color_to: "#ffcce4", glow: 0.2}
