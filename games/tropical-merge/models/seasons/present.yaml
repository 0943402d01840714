models:
  present:
    - {use: _box, turn: [0, 40, 0]}
    - {use: _ribbon, size: 1.35, turn: [-30, 0, 0], at: [0, 0.64, 0]}
  _box:
    - {shape: box, size: [0.58, 0.46, 0.58], at: [0, 0.23, 0], color: "#c9122e", color_to: "#ee1c32", gloss: 0.3}
    - {shape: box, size: [0.65, 0.14, 0.65], round: 0.03, at: [0, 0.49, 0], color: "#ff3848", gloss: 0.4}
    - {shape: box, size: [0.14, 0.46, 0.6], at: [0, 0.23, 0], copies: 2, spin: [0, 90, 0], color: "#ffc714", gloss: 0.5}
    - {shape: box, size: [0.14, 0.16, 0.67], at: [0, 0.49, 0], copies: 2, spin: [0, 90, 0], color: "#ffc714", gloss: 0.5}
