models:
  _crystal_point:  # One unit tall.
    - {shape: lathe, points: [[0.14, 0], [0.21, 0.7], [0, 1]], sides: 6, smooth: false, turn: [0, 14, 0], color: "#5514c0", color_to: "#dc8cff", gloss: 0.8, glow: 0.25}
