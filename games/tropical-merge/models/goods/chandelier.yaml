models:
  chandelier:
    - {shape: lathe, curved: true, points: [[0, 0.28], [0.13, 0.42], [0.05, 0.55], [0.09, 0.7], [0.04, 0.82], [0.04, 0.94], [0.14, 0.98], [0, 1.05]], color: "#d97a00", color_to: "#ffd52e", gloss: 0.8}
    - {use: _chandelier_arm, turn: [0, 30, 0], copies: 6, spin: [0, 60, 0]}
    - {shape: ring, size: 0.17, thickness: 0.26, turn: [90, 0, 0], at: [0, 1.1, 0], color: "#f5a70f", gloss: 0.7}
    - {use: _chandelier_drop, size: 0.3, at: [0, 0.3, 0]}
    - {use: _chandelier_drop, size: 0.14, at: [0, 0.97, 0.13], copies: 5, spin: [0, 72, 0]}
  _chandelier_drop:
    - {shape: lathe, points: [[0, -1], [0.32, -0.65], [0, 0]], sides: 6, smooth: false, color: "#14a0f5", color_to: "#a8f0ff", gloss: 0.9, glow: 0.35}
  _chandelier_arm:
    - {shape: tube, curved: true, points: [[0, 0.46, 0], [0, 0.35, 0.17], [0, 0.37, 0.36], [0, 0.5, 0.42]], thickness: 0.06, sides: 8, color: "#d97a00", color_to: "#ffc61f", gloss: 0.7}
    - {shape: cylinder, size: [0.08, 0.06, 0.08], taper: 2.1, at: [0, 0.52, 0.42], sides: 10, color: "#f5a70f", gloss: 0.7}
    - {shape: cylinder, size: [0.08, 0.16, 0.08], at: [0, 0.62, 0.42], sides: 8, color: "#ffffff", glow: 0.5}
    - {use: _candle_flame, size: 0.18, at: [0, 0.7, 0.42]}
    - {use: _chandelier_drop, size: 0.2, at: [0, 0.36, 0.38]}
