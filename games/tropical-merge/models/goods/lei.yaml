models:
  lei:
    - {use: _garland, size: 0.93, turn: [-48, 0, 0], at: [0, 0.37, 0]}
  _garland:  # Upright, about the origin.
    - {shape: ring, size: 0.86, thickness: 0.14, turn: [90, 0, 0], at: [0, 0, -0.05], color: "#168a3a"}
    - {use: _nature_leaf, size: 0.24, turn: [0, 0, -25], at: [0.07, 0.34, -0.03], copies: 12, spin: [0, 0, 30]}
    - {use: _nature_pink, size: 0.33, at: [0, 0.37, 0.05], copies: 3, spin: [0, 0, 120]}
    - {use: _nature_white, size: 0.29, at: [0.185, 0.32, 0.02], copies: 3, spin: [0, 0, 120]}
    - {use: _purple, size: 0.33, at: [0.32, 0.185, 0.05], copies: 3, spin: [0, 0, 120]}
    - {use: _orange, size: 0.29, at: [0.37, 0, 0.02], copies: 3, spin: [0, 0, 120]}
    - {use: _hibiscus, size: 0.44, at: [0, -0.35, 0.12]}
