models:
  hibiscus:
    - {use: _nature_leaf, size: 0.5, turn: [-55, 0, 115], at: [0, 0.22, -0.06], mirror: true}
    - {use: _nature_leaf, size: 0.46, turn: [-42, 0, -38], at: [0, 0.27, -0.08]}
    - {use: _hibiscus, size: 0.68, turn: [-42, 0, 0], at: [0, 0.28, 0.02]}
