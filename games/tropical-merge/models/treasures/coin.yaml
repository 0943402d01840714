models:
  coin:
    - {use: _coin, size: [0.68, 0.8, 0.68], turn: [70, -22, 0], at: [0, 0.33, 0]}
    - {use: _sparkle, size: 0.22, at: [-0.24, 0.6, 0.1]}
