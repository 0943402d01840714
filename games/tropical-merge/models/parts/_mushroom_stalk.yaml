models:
  _mushroom_stalk:  # One unit tall.
    - {shape: lathe, curved: true, points: [[0.2, 0], [0.27, 0.15], [0.21, 0.55], [0.17, 1]], color: "#ecd2a8", color_to: "#fffaf0", glow: 0.3}
