models:
  _crystal_rose:
    - {shape: lathe, points: [[0.14, 0], [0.21, 0.7], [0, 1]], sides: 6, smooth: false, turn: [0, 14, 0], color: "#c9107a", color_to: "#ffa8dc", gloss: 0.8, glow: 0.25}
