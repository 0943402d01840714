models:
  beach_hut_ruin:
    - {use: _beach_hut_ruin, turn: [0, -45, 0]}
  _beach_hut_ruin:
    - {use: _broken_deck, size: [0.76, 1, 0.8], at: [0, 0.1, 0.02]}
    - {use: _broken_wall, size: [0.55, 0.5, 1], at: [0, 0.08, -0.28]}
    - {use: _broken_wall, size: [0.52, 0.5, 1], at: [-0.27, 0.08, -0.03], turn: [0, -90, 0]}
    - {use: _broken_front, size: [0.54, 0.44, 1], at: [0, 0.08, 0.25]}
    - {use: _fallen_thatch, size: 0.55, at: [0.12, 0.27, -0.04], turn: [0, -10, -32]}
    - {use: _litter}
