models:
  brazier:
    - {shape: tube, curved: true, points: [[0, 0.34, 0.2], [0, 0.2, 0.22], [0, 0.06, 0.3], [0, 0.05, 0.38]], thickness: 0.09, sides: 8, turn: [0, 45, 0], copies: 4, spin: [0, 90, 0], color: "#2f3550", gloss: 0.5}
    - {size: 0.13, at: [0.27, 0.065, 0.27], copies: 4, spin: [0, 90, 0], color: "#ffb310", gloss: 0.7}
    - {shape: lathe, curved: true, points: [[0.12, 0.22], [0.32, 0.32], [0.41, 0.53]], sides: 20, color: "#2a2f47", color_to: "#566380", gloss: 0.6}
    - {shape: ring, size: 0.9, thickness: 0.09, at: [0, 0.53, 0], sides: 20, color: "#ffb310", gloss: 0.7}
    - {size: 0.07, at: [0, 0.41, 0.36], copies: 12, spin: [0, 30, 0], sides: 8, color: "#ffb310", gloss: 0.7}
    - {size: 0.19, at: [0, 0.56, 0.28], copies: 10, spin: [0, 36, 0], sides: 6, smooth: false, color: "#ff3d14", color_to: "#4f1a14", glow: 0.5}  # coals
    - {use: _flame, size: [0.72, 0.64, 0.6], at: [0, 0.52, 0]}
    - {use: _flame, size: 0.42, turn: [0, 0, -14], at: [0.19, 0.55, 0.04], mirror: true}
