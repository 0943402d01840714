models:
  woven_mat:
    - {use: _woven_mat, size: 0.96, turn: [16, -22, 0], at: [0, 0.12, 0]}
  _woven_mat_row:
    - {shape: box, size: [0.15, 0.06, 0.115], round: 0.028, at: [-0.26, 0.04, 0], copies: 3, step: [0.26, 0, 0], color: "#d98b1e", color_to: "#ffd04d"}
    - {shape: box, size: [0.11, 0.06, 0.15], round: 0.028, at: [-0.13, 0.04, 0], copies: 2, step: [0.26, 0, 0], color: "#1c7f2c", color_to: "#58b830"}
    - {shape: box, size: [0.15, 0.06, 0.115], round: 0.028, at: [-0.13, 0.04, 0.13], copies: 2, step: [0.26, 0, 0], color: "#d98b1e", color_to: "#ffd04d"}
    - {shape: box, size: [0.11, 0.06, 0.15], round: 0.028, at: [-0.26, 0.04, 0.13], copies: 3, step: [0.26, 0, 0], color: "#1c7f2c", color_to: "#58b830"}
  _woven_mat:
    - {shape: box, size: [0.7, 0.04, 0.66], at: [0, 0.02, 0], color: "#6e3812"}
    - {use: _woven_mat_row, at: [0, 0, -0.13], copies: 2, step: [0, 0, 0.26]}
    - {shape: box, size: [0.06, 0.08, 0.66], round: 0.03, at: [0.35, 0.04, 0], mirror: true, color: "#b8601c"}
    - {shape: box, size: [0.045, 0.035, 0.14], at: [-0.32, 0.03, 0.38], copies: 9, step: [0.08, 0, 0], color: "#c97a1c"}  # fringe
    - {shape: cylinder, size: [0.25, 0.12, 0.25], turn: [0, 0, 90], at: [-0.26, 0.14, -0.27], copies: 3, step: [0.26, 0, 0], color: "#1c7f2c", color_to: "#58b830"}  # rolled end
    - {shape: cylinder, size: [0.235, 0.76, 0.235], turn: [0, 0, 90], at: [0, 0.14, -0.27], color: "#e8a028", color_to: "#ffd04d"}
    - {shape: ring, size: 0.16, thickness: 0.2, turn: [0, 0, 90], at: [0.38, 0.14, -0.27], mirror: true, color: "#85451b"}
