models:
  bobber:
    - {shape: cylinder, size: [0.8, 0.04, 0.72], sides: 24, at: [0, 0.02, 0], color: "#19a8ee", gloss: 0.4}
    - {shape: ring, size: [0.64, 0.4, 0.56], thickness: 0.07, sides: 24, at: [0, 0.045, 0], color: "#b5f1ff"}  # ripple
    - {use: _bobber, size: 1.12, turn: [-22, 0, -16], at: [0, 0.3, 0.03]}
  _bobber:
    - {shape: lathe, curved: true, points: [[0.26, 0], [0.225, 0.13], [0.13, 0.225], [0, 0.26]], sides: 20, color: "#f5222f", gloss: 0.8}
    - {shape: lathe, curved: true, points: [[0, -0.26], [0.13, -0.225], [0.225, -0.13], [0.26, 0]], sides: 20, color: "#ffffff", gloss: 0.5, glow: 0.3}
    - {shape: cylinder, size: [0.08, 0.26, 0.08], at: [0, 0.36, 0], color: "#ffc714"}
    - {size: 0.14, at: [0, 0.5, 0], color: "#f5222f", gloss: 0.7}
