models:
  crystal_chip:
    - {shape: lathe, points: [[0, -0.32], [0.17, -0.14], [0.17, 0.14], [0, 0.34]], sides: 5, smooth: false, size: 1.15, turn: [0, 15, -42], at: [-0.02, 0.3, 0], color: "#d4148a", color_to: "#ffa8dc", gloss: 0.8, glow: 0.25}
    - {use: _crystal_rose, size: [0.34, 0.22, 0.34], turn: [0, 0, -50], at: [0.14, 0.04, 0.14]}
    - {use: _sparkle, size: 0.2, at: [-0.12, 0.52, 0.2]}
