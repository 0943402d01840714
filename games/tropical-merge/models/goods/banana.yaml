models:
  banana:
    - {use: _nature_leaf, size: [1.1, 0.84, 0.6], turn: [-86, -80, 0], at: [-0.38, 0.03, 0.06]}
    - {use: _banana, size: 0.95, turn: [-20, 0, -14], at: [0.36, 0.53, -0.1]}
