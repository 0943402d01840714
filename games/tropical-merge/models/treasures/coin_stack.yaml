models:
  coin_stack:
    - {use: _coin, size: [0.46, 0.55, 0.46], at: [-0.16, 0.05, -0.14], copies: 6, step: [0.004, 0.115, 0]}
    - {use: _coin, size: [0.46, 0.55, 0.46], at: [0.23, 0.05, 0.04], copies: 3, step: [-0.008, 0.115, 0]}
    - {use: _coin, size: 0.45, turn: [55, -15, 0], at: [-0.15, 0.19, 0.26]}
    - {use: _sparkle, size: 0.22, at: [0.07, 0.72, 0]}
