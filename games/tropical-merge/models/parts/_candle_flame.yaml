models:
  _candle_flame:  # One unit tall.
    - {shape: lathe, curved: true, points: [[0, 0], [0.24, 0.12], [0.28, 0.34], [0.14, 0.68], [0, 1]], sides: 10, color: "#ff8a14", color_to: "#ff4a10", glow: 0.9}
    - {shape: lathe, curved: true, points: [[0, 0], [0.15, 0.12], [0.14, 0.28], [0, 0.56]], at: [0, 0.16, 0.2], sides: 8, color: "#fff6a0", color_to: "#ffd230", glow: 1}
