models:
  log:
    - {use: _log, turn: [0, -45, 0]}
    - {use: _nature_leaf, size: 0.26, turn: [-20, 0, -55], at: [0.11, 0.46, -0.04]}
