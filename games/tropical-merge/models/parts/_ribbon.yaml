models:
  _ribbon:
    - {use: _bow, turn: [0, 0, 25], mirror: true}
    - {size: 0.11, at: [0, 0, 0.03], color: "#ffc714", gloss: 0.5}
    - {shape: box, size: [0.07, 0.2, 0.03], turn: [0, 0, 32], at: [0.07, -0.1, 0.03], mirror: true, color: "#ffc714"}
  _bow:
    - {shape: ring, size: [0.25, 0.5, 0.17], thickness: 0.24, turn: [90, 0, 0], at: [0.12, 0, 0], color: "#ffc714", gloss: 0.5}
