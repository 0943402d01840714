models:
  _nature_tuft:
    - {use: _nature_leaf, size: [0.7, 1, 1], turn: [0, 0, 40], copies: 3, spin: [0, 0, -40], step: [0, 0, 0.03]}
