models:
  _broken_wall:
    - {use: _stump, size: [0.185, 1, 0.045], at: [-0.4, 0, 0], turn: [0, 0, 2]}
    - {use: _stump, size: [0.185, 0.85, 0.045], at: [-0.2, 0, 0], turn: [0, 0, 0]}
    - {use: _stump, size: [0.185, 0.45, 0.045], at: [0, 0, 0], turn: [0, 0, -3]}
    - {use: _stump, size: [0.185, 0.62, 0.045], at: [0.2, 0, 0], turn: [0, 0, 0]}
    - {use: _stump, size: [0.185, 0.35, 0.045], at: [0.4, 0, 0], turn: [0, 0, -9]}
    - {shape: box, size: [0.85, 0.09, 0.03], at: [0, 0.25, 0.03], turn: [0, 0, -10], color: "#75624f"}
