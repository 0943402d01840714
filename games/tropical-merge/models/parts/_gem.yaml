models:
  _gem:  # One unit wide, facing the viewer.
    - {shape: lathe, points: [[0.5, -0.1], [0.5, 0.03], [0.28, 0.25]], sides: 8, smooth: false, turn: [90, 0, 0], color: "#ff2d55", gloss: 0.7, glow: 0.25}
