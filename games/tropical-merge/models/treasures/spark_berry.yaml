models:
  spark_berry:
    - {use: _energy_berry, size: 0.52, at: [0, 0.26, 0]}
    - {use: _nature_leaf, size: 0.3, turn: [-20, 0, -55], at: [0, 0.51, -0.06]}
    - {use: _nature_leaf, size: 0.24, turn: [-20, 0, 50], at: [0, 0.51, -0.06]}
    - {use: _sparkle, size: 0.17, at: [-0.28, 0.44, 0.1]}
