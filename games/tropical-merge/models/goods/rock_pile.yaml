models:
  rock_pile:
    - {use: _rock_pile, size: 1.08}
  _rock_pile:
    - {use: _rock, size: [0.48, 0.4, 0.46], at: [-0.19, 0.18, 0.02]}
    - {use: _rock, size: [0.44, 0.38, 0.44], turn: [0, 70, 0], at: [0.21, 0.17, -0.02]}
    - {use: _rock, size: [0.42, 0.38, 0.4], turn: [0, 150, 0], at: [0, 0.45, -0.06]}
    - {use: _rock, size: [0.3, 0.24, 0.28], turn: [0, 220, 0], at: [0.05, 0.11, 0.25]}
    - {use: _nature_tuft, size: 0.22, at: [-0.22, 0, 0.27]}
