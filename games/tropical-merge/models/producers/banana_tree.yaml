models:
  banana_tree:
    - {use: _producer_lawn}
    - {use: _banana_trunk, size: [0.9, 0.72, 0.9], at: [0, 0.08, -0.02]}
    - {use: _banana_crown, size: 0.48, at: [0, 0.76, -0.02]}
    - {use: _banana_hand, size: 0.44, turn: [0, 0, -8], at: [-0.14, 0.8, 0.12], mirror: true}
    - {use: _nature_tuft, size: 0.22, at: [0.2, 0.1, 0.14]}
