models:
  _critter_crown:
    - {shape: lathe, points: [[0.38, 0], [0.44, 0.28]], color: "#f5a30a", color_to: "#ffd52e", gloss: 0.7, glow: 0.25}
    - {size: [0.72, 0.5, 0.72], at: [0, 0.3, 0], color: "#d81645"}  # velvet
    - {shape: cone, size: [0.42, 0.48, 0.2], turn: [14, 0, 0], at: [0, 0.48, 0.42], copies: 5, spin: [0, 72, 0], sides: 8, color: "#ffc61f", color_to: "#ffe85c", gloss: 0.7, glow: 0.3}
    - {size: 0.19, at: [0, 0.72, 0.48], copies: 5, spin: [0, 72, 0], sides: 8, color: "#fff07a", gloss: 0.7, glow: 0.3}
    - {use: _gem, size: 0.26, at: [0, 0.19, 0.46], color: "#16c8f0"}
