models:
  rock_pool:
    - {use: _producer_base}
    - {shape: cylinder, size: [0.68, 0.12, 0.68], at: [0, 0.14, 0], color: "#1cb4ff", gloss: 0.7, glow: 0.4}
    - {shape: ring, size: [0.34, 0.2, 0.3], thickness: 0.08, at: [0, 0.2, 0.06], color: "#d5f6ff", glow: 0.6}
    - {use: _rock, size: [0.23, 0.18, 0.18], at: [0, 0.16, 0.35], copies: 10, spin: [0, 36, 0]}
    - {use: _rock, size: [0.36, 0.46, 0.28], at: [-0.16, 0.32, -0.24]}
    - {use: _rock, size: [0.3, 0.3, 0.24], at: [0.14, 0.26, -0.27]}
    - {use: _shore_starfish, size: 0.36, turn: [-25, 10, 14], at: [-0.17, 0.45, -0.08]}
    - {use: _shore_coral, size: 0.4, turn: [0, 0, -12], at: [0.2, 0.33, -0.22]}
    - {use: _nature_scallop, size: 0.4, turn: [-30, 0, -15], at: [0.17, 0.23, 0.28]}
