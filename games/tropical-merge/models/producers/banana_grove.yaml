models:
  banana_grove:
    - {use: _producer_lawn}
    - {use: _banana_trunk, size: [0.62, 0.78, 0.62], at: [0, 0.08, -0.14]}
    - {use: _banana_crown, size: 0.42, at: [0, 0.85, -0.14]}
    - {use: _banana_hand, size: 0.4, at: [0.08, 0.9, -0.02]}
    - {use: _banana_trunk, size: [0.55, 0.54, 0.55], turn: [0, 0, -7], at: [0.23, 0.08, 0.04], mirror: true}
    - {use: _banana_crown, size: [0.23, 0.34, 0.32], at: [0.28, 0.6, 0.06], mirror: true}
    - {use: _banana_hand, size: 0.36, at: [-0.24, 0.63, 0.17], mirror: true}
    - {shape: box, size: [0.38, 0.08, 0.22], at: [0, 0.14, 0.27], copies: 2, step: [0, 0.08, 0], color: "#b8281f", color_to: "#f0483e"}  # harvest crate
    - {use: _banana_hand, size: 0.42, turn: [-30, 0, -14], at: [0.13, 0.47, 0.21]}
