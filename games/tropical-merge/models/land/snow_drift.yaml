models:
  snow_drift:
    - {shape: lathe, curved: true, points: [[0.4, 0], [0.3, 0.12], [0.17, 0.34], [0, 0.42]], size: [1, 1, 0.8], sides: 20, at: [-0.08, 0, -0.06], color: "#b4d4f5", color_to: "#ffffff", glow: 0.35}
    - {shape: lathe, curved: true, points: [[0.3, 0], [0.22, 0.1], [0.12, 0.22], [0, 0.26]], sides: 20, at: [0.2, 0, 0.06], color: "#b4d4f5", color_to: "#ffffff", glow: 0.35}
    - {shape: lathe, curved: true, points: [[0.3, 0], [0.18, 0.1], [0, 0.16]], size: [1, 1, 0.7], sides: 20, at: [-0.14, 0, 0.2], color: "#b4d4f5", color_to: "#ffffff", glow: 0.35}
    - {shape: tube, points: [[0.2, 0.2, 0], [0.27, 0.38, 0], [0.26, 0.5, 0]], thickness: [0.04, 0.025], sides: 6, color: "#6b3f20"}
    - {shape: tube, points: [[0.26, 0.35, 0], [0.38, 0.43, 0]], thickness: 0.028, sides: 6, color: "#6b3f20"}
    - {size: 0.06, at: [0.26, 0.5, 0], copies: 2, step: [0.12, -0.07, 0], sides: 8, color: "#f02d3d", gloss: 0.7}
    - {use: _sparkle, size: 0.15, at: [-0.24, 0.3, 0.14], color: "#7fd0ff"}
