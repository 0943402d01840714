models:
  _building_snow_roof:
    - {shape: box, size: [0.58, 0.11, 1.02], at: [0.245, 0.3, 0], turn: [0, 0, -40], mirror: true, round: 0.05, color: "#d8ecff", color_to: "#ffffff", glow: 0.4}
    - {shape: ball, size: [0.24, 0.12, 0.27], at: [0.42, 0.155, -0.37], turn: [0, 0, -40], copies: 4, step: [0, 0, 0.247], mirror: true, color: "#d8ecff", glow: 0.4}
    - {shape: box, size: [0.18, 0.13, 1.03], at: [0, 0.47, 0], round: 0.06, color: "#ffffff", glow: 0.4}
