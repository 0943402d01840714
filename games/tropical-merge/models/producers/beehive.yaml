models:
  beehive:
    - {use: _producer_lawn}
    - {shape: cylinder, size: [0.62, 0.1, 0.62], at: [0, 0.16, -0.03], color: "#85451b"}
    - {shape: ring, size: 0.62, thickness: 0.26, at: [0, 0.28, -0.03], sides: 18, color: "#d9770b", color_to: "#ffc21f", gloss: 0.4}
    - {shape: ring, size: 0.66, thickness: 0.25, at: [0, 0.41, -0.03], sides: 18, color: "#d9770b", color_to: "#ffc21f", gloss: 0.4}
    - {shape: ring, size: 0.61, thickness: 0.27, at: [0, 0.54, -0.03], sides: 18, color: "#d9770b", color_to: "#ffc21f", gloss: 0.4}
    - {shape: ring, size: 0.5, thickness: 0.32, at: [0, 0.67, -0.03], sides: 18, color: "#d9770b", color_to: "#ffcc2b", gloss: 0.4}
    - {size: [0.32, 0.22, 0.32], at: [0, 0.78, -0.03], color: "#d9770b", color_to: "#ffd43b", gloss: 0.4}
    - {size: [0.2, 0.24, 0.1], at: [0, 0.35, 0.28], color: "#3a1a0a"}  # door
    - {use: _beehive_bee, size: 0.25, turn: [-20, 0, 10], at: [0.33, 0.9, 0.08]}
    - {use: _beehive_bee, size: 0.22, turn: [20, 180, 10], at: [-0.38, 0.72, 0.12]}
    - {use: _nature_pink, size: 0.22, turn: [-35, 0, 0], at: [-0.27, 0.2, 0.28]}
    - {use: _purple, size: 0.22, turn: [-35, 0, 0], at: [0.27, 0.2, 0.28]}
  _beehive_bee:
    - {size: [1, 0.72, 0.72], color: "#ffe01f", glow: 0.4}
    - {shape: cylinder, size: [0.73, 0.16, 0.73], turn: [0, 0, 90], at: [-0.04, 0, 0], color: "#2b1c14"}
    - {size: [0.36, 0.56, 0.56], at: [0.34, 0, 0], color: "#2b1c14"}
    - {size: [0.34, 0.56, 0.12], turn: [0, 0, -25], at: [0.18, 0.55, 0], mirror: true, color: "#ffffff", glow: 0.8}
    - {size: 0.17, at: [-0.29, 0.12, 0.23], sides: 8, color: "#2b1c14"}
