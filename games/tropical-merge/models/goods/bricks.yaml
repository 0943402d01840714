models:
  bricks:
    - {use: _bricks, size: [1.08, 1.2, 1.08], turn: [0, -30, 0]}
  _bricks:
    - {shape: box, size: [0.7, 0.14, 0.28], at: [0, 0.08, 0], color: "#f5e6d0"}  # mortar
    - {shape: box, size: [0.26, 0.17, 0.32], round: 0.03, at: [-0.28, 0.085, 0], copies: 3, step: [0.28, 0, 0], color: "#a83a24", color_to: "#d95b35"}
    - {shape: box, size: [0.52, 0.19, 0.3], at: [0, 0.25, 0], color: "#f5e6d0"}
    - {shape: box, size: [0.24, 0.08, 0.3], at: [0, 0.38, 0], color: "#f5e6d0"}
    - {shape: box, size: [0.26, 0.17, 0.32], round: 0.03, at: [-0.14, 0.28, 0], copies: 2, step: [0.28, 0, 0], color: "#b84228", color_to: "#e86a3c"}
    - {shape: box, size: [0.26, 0.17, 0.32], round: 0.03, at: [0, 0.475, 0], color: "#c44a2b", color_to: "#f57c48"}
