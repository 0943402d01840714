models:
  seashell:
    - {use: _nature_scallop, size: [0.86, 1, 1.2], turn: [-42, 0, -8], at: [-0.03, 0.05, 0.2]}
