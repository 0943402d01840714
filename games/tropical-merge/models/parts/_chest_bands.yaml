models:
  _chest_bands:
    - {shape: box, size: [0.77, 0.07, 0.53], at: [0, 0.04, 0], copies: 2, step: [0, 0.33, 0], gloss: 0.7, glow: 0.15}
    - {shape: box, size: [0.09, 0.36, 0.52], at: [0.27, 0.19, 0], mirror: true, gloss: 0.7, glow: 0.15}
    - {shape: cylinder, size: [0.48, 0.09, 0.52], turn: [0, 0, 90], at: [0.27, 0.39, 0], sides: 16, mirror: true, gloss: 0.7, glow: 0.15}
    - {shape: ring, size: 0.17, thickness: 0.22, turn: [0, 0, 90], at: [0.38, 0.22, 0], mirror: true, gloss: 0.7}
