models:
  fruit_stall_ruin:
    - {use: _fruit_stall_ruin, turn: [0, -45, 0]}
  _fruit_stall_ruin:
    - {use: _broken_wall, size: [0.68, 0.3, 1], at: [0, 0, 0.26]}
    - {shape: box, size: [0.68, 0.04, 0.36], at: [0, 0.17, 0.04], turn: [0, 0, -16], color: "#a8927a"}
    - {use: _stump, size: [0.06, 0.72, 0.06], at: [-0.33, 0, -0.17]}
    - {use: _stump, size: [0.06, 0.42, 0.06], at: [0.33, 0, -0.17], turn: [0, 0, -10]}
    - {use: _stump, size: [0.06, 0.55, 0.06], at: [-0.34, 0, 0.2], turn: [0, 0, -6]}
    - {use: _awning, size: [0.9, 1, 0.8], at: [0, 0.47, -0.04], turn: [0, 0, -28], color: "#8f6c5c"}
    - {use: _awning, size: [0.9, 1, 0.6], at: [0.1, 0.42, -0.08], turn: [0, 0, -28], color: "#cfc0a6"}
    - {shape: box, size: [0.18, 0.14, 0.18], at: [0.45, 0.08, 0.08], turn: [15, 20, 0], color: "#a8927a"}
    - {use: _litter}
