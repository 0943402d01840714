models:
  candle:
    - {shape: lathe, points: [[0.18, 0], [0.28, 0.08], [0.25, 0.09], [0.16, 0.05]], sides: 20, color: "#1466c9", color_to: "#3aa0f5", gloss: 0.6}
    - {shape: ring, size: 0.19, thickness: 0.26, turn: [90, 0, 0], at: [0.28, 0.14, 0], color: "#2a8cf0", gloss: 0.6}
    - {shape: cylinder, size: [0.25, 0.38, 0.25], at: [0, 0.24, 0], color: "#8a3ce0", color_to: "#d08cff", glow: 0.25}
    - {shape: ring, size: 0.28, thickness: 0.25, at: [0, 0.42, 0], color: "#ffffff", glow: 0.4}
    - {size: [0.07, 0.18, 0.07], at: [-0.05, 0.35, 0.11], copies: 4, spin: [0, 70, 0], step: [0, 0.015, 0], sides: 8, color: "#ffffff", glow: 0.4}  # drips
    - {shape: cylinder, size: [0.025, 0.08, 0.025], at: [0, 0.46, 0], sides: 6, color: "#3a200c"}
    - {use: _candle_flame, size: 0.33, at: [0, 0.48, 0]}
