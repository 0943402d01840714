models:
  _mushroom_cap:  # One unit wide.
    - {shape: lathe, curved: true, points: [[0.3, -0.03], [0.49, 0.03], [0.46, 0.2], [0.28, 0.4], [0, 0.47]], sides: 20, color: "#c90c24", color_to: "#ff4238", gloss: 0.6}
