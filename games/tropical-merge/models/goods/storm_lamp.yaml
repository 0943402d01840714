models:
  storm_lamp:
    - {shape: lathe, points: [[0.3, 0], [0.3, 0.04], [0.27, 0.05], [0.27, 0.16], [0.15, 0.23], [0.16, 0.28]], sides: 20, color: "#0c6f48", color_to: "#22bf70", gloss: 0.7}
    - {shape: lathe, curved: true, points: [[0.14, 0.27], [0.22, 0.4], [0.21, 0.56], [0.13, 0.72]], sides: 18, color: "#fff8c0", color_to: "#ffd83d", gloss: 0.8, glow: 0.9}
    - {use: _candle_flame, size: [0.32, 0.28, 0.1], at: [0, 0.36, 0.225]}
    - {shape: lathe, points: [[0.2, 0.71], [0.2, 0.74], [0.11, 0.8], [0.11, 0.88], [0.15, 0.89], [0, 0.95]], sides: 18, color: "#0c6f48", color_to: "#2fd07c", gloss: 0.7}
    - {shape: tube, curved: true, points: [[0.24, 0.12, 0], [0.34, 0.26, 0], [0.34, 0.5, 0], [0.3, 0.76, 0], [0.1, 0.83, 0]], thickness: 0.08, sides: 8, mirror: true, color: "#0c6f48", color_to: "#22bf70", gloss: 0.7}
    - {shape: tube, curved: true, points: [[-0.31, 0.74, 0], [-0.25, 1.02, 0], [0, 1.14, 0], [0.25, 1.02, 0], [0.31, 0.74, 0]], thickness: 0.045, sides: 6, color: "#5f6a8a", gloss: 0.6}  # handle
    - {shape: ring, size: 0.38, thickness: 0.13, at: [0, 0.28, 0], color: "#ffbf1a", gloss: 0.7}
    - {size: [0.1, 0.1, 0.06], at: [0, 0.12, 0.28], sides: 8, color: "#ffbf1a", gloss: 0.7}  # wick knob
