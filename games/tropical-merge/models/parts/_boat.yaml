models:
  _boat:
    - {shape: lathe, points: [[0.2, 0], [0.42, 0.1], [0.5, 0.22], [0.42, 0.22], [0.36, 0.13]], size: [0.3, 0.75, 0.6], color: "#ffffff"}
