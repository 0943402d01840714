models:
  crystal_spire:
    - {use: _crystal_rocks, size: 1.1}
    - {use: _crystal_aqua, size: [0.95, 1.08, 0.95], at: [0, 0.1, -0.05]}
    - {use: _crystal_aqua, size: [0.62, 0.72, 0.62], turn: [0, 0, 17], at: [-0.14, 0.1, 0]}
    - {use: _crystal_aqua, size: [0.6, 0.6, 0.6], turn: [0, 0, -20], at: [0.15, 0.1, 0.02]}
    - {use: _crystal_point, size: [0.46, 0.36, 0.46], turn: [15, 0, 42], at: [-0.2, 0.1, 0.14], mirror: true}
    - {use: _crystal_rose, size: [0.48, 0.38, 0.48], turn: [16, 0, 0], at: [0, 0.12, 0.18]}
    - {use: _sparkle, size: 0.24, at: [0.15, 0.98, 0.14]}
  _crystal_aqua:
    - {shape: lathe, points: [[0.14, 0], [0.19, 0.75], [0, 1]], sides: 6, smooth: false, turn: [0, 14, 0], color: "#067f98", color_to: "#6fffd8", gloss: 0.8, glow: 0.25}
