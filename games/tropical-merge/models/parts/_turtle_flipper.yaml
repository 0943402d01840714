models:
  _turtle_flipper:
    - {shape: tube, curved: true, points: [[0, 0, 0], [0.4, 0, 0.12], [0.78, -0.15, 0], [1, -0.35, -0.28]], thickness: [0.3, 0.48, 0.38, 0.08], sides: 10, size: [1, 0.5, 1], color: "#3cb842", color_to: "#7fdc4a", gloss: 0.35, glow: 0.1}
