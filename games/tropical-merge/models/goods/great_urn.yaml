models:
  great_urn:
    - {shape: box, size: [0.56, 0.1, 0.56], round: 0.03, at: [0, 0.05, 0], color: "#5c1030", color_to: "#8f1c40", gloss: 0.5}
    - {shape: lathe, curved: true, points: [[0.23, 0.1], [0.12, 0.17], [0.17, 0.27]], color: "#e8920c", color_to: "#ffd52e", gloss: 0.7}
    - {shape: lathe, curved: true, points: [[0.13, 0.23], [0.31, 0.38], [0.37, 0.6], [0.3, 0.76], [0.2, 0.83], [0.25, 0.93]], sides: 20, color: "#8f0c2c", color_to: "#f5303f", gloss: 0.7}
    - {shape: lathe, points: [[0.352, 0.46], [0.379, 0.57], [0.365, 0.67]], sides: 20, color: "#f5a70f", color_to: "#ffe34d", gloss: 0.7}
    - {use: _gem, size: 0.12, at: [0, 0.57, 0.375], copies: 10, spin: [0, 36, 0], color: "#10c0c0"}
    - {use: _gem, size: 0.2, at: [0, 0.57, 0.39], color: "#19e0d0"}
    - {shape: tube, curved: true, points: [[0.22, 0.84, 0], [0.33, 0.98, 0], [0.46, 0.92, 0], [0.45, 0.74, 0], [0.35, 0.6, 0]], thickness: 0.075, sides: 8, mirror: true, color: "#f5a70f", color_to: "#ffe34d", gloss: 0.7}
    - {shape: ring, size: 0.55, thickness: 0.12, at: [0, 0.93, 0], sides: 20, color: "#ffc61f", gloss: 0.7}
    - {size: [0.44, 0.26, 0.44], at: [0, 0.94, 0], color: "#8f0c2c", color_to: "#f5303f", gloss: 0.7}  # lid
    - {size: 0.13, at: [0, 1.11, 0], color: "#ffd52e", gloss: 0.8}
