models:
  cauldron:
    - {shape: cylinder, size: [0.11, 0.86, 0.11], turn: [90, 55, 0], at: [0, 0.055, 0], mirror: true, sides: 8, color: "#85451b"}  # logs
    - {size: [0.84, 0.66, 0.8], at: [0, 0.43, 0], sides: 22, color: "#242040", color_to: "#565a94", gloss: 0.6}
    - {shape: ring, size: 0.78, thickness: 0.14, at: [0, 0.71, 0], sides: 22, color: "#4a4a80", gloss: 0.7}
    - {size: [0.64, 0.12, 0.64], at: [0, 0.73, 0], sides: 20, color: "#6fe82e", gloss: 0.6, glow: 0.6}
    - {size: [0.1, 0.22, 0.08], at: [-0.14, 0.66, 0.36], color: "#6fe82e", gloss: 0.6, glow: 0.6}  # drip
    - {shape: ring, size: 0.2, thickness: 0.24, turn: [70, 30, 0], at: [0.41, 0.55, 0.08], mirror: true, color: "#ffc61f", gloss: 0.7}
    - {use: _stew_mushroom, size: 0.3, turn: [-18, 0, 16], at: [-0.1, 0.74, 0.02]}
    - {size: 0.13, at: [0.13, 0.79, 0.12], sides: 10, color: "#b8ff5c", gloss: 0.9, glow: 0.5}  # bubbles
    - {size: 0.09, at: [0.07, 0.98, -0.08], copies: 2, step: [-0.07, 0.13, 0], sides: 10, color: "#8ff03d", gloss: 0.9, glow: 0.5}
    - {shape: tube, points: [[0.14, 0.72, -0.1], [0.33, 1.08, -0.14]], thickness: [0.055, 0.08], sides: 8, color: "#c4762e"}
    - {use: _flame, size: 0.24, turn: [0, -40, 0], at: [-0.23, 0.03, 0.28], copies: 3, spin: [0, 40, 0]}
