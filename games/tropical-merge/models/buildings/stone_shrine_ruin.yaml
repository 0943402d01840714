models:
  stone_shrine_ruin:
    - {use: _stone_shrine_ruin, turn: [0, -45, 0]}
  _stone_shrine_ruin:
    - {shape: box, size: [0.8, 0.1, 0.8], at: [0, 0.05, 0], color: "#6f6962", color_to: "#99938a"}
    - {shape: box, size: [0.36, 0.1, 0.62], at: [-0.14, 0.15, 0], color: "#99938a", color_to: "#ccc5b8"}
    - {shape: box, size: [0.25, 0.1, 0.45], at: [0.2, 0.13, -0.08], turn: [0, -8, -10], color: "#99938a", color_to: "#ccc5b8"}
    - {use: _stump, size: [0.11, 0.36, 0.11], at: [-0.23, 0.16, 0.2], color: "#bdb6aa"}
    - {use: _stump, size: [0.11, 0.55, 0.11], at: [-0.23, 0.16, -0.23], color: "#bdb6aa"}
    - {use: _stump, size: [0.11, 0.25, 0.11], at: [0.23, 0.16, -0.23], color: "#bdb6aa"}
    - {shape: box, size: [0.5, 0.08, 0.3], at: [0.04, 0.38, -0.14], turn: [0, 0, -35], color: "#99938a", color_to: "#ccc5b8"}  # the fallen roof
    - {shape: box, size: [0.1, 0.36, 0.1], at: [0.26, 0.16, 0.27], turn: [90, 60, 0], color: "#99938a", color_to: "#ccc5b8"}
    - {shape: box, size: [0.19, 0.26, 0.18], at: [0, 0.3, 0.14], turn: [-15, 0, 14], round: 0.04, color: "#a8927a"}  # the idol
    - {shape: ball, size: 0.05, at: [-0.06, 0.36, 0.215], copies: 2, step: [0.09, 0.022, 0], color: "#75624f"}
    - {use: _rubble, at: [-0.1, 0, 0.46]}
    - {use: _litter}
