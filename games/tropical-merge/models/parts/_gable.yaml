models:
  _gable:
    - {shape: box, size: [0.66, 0.06, 0.21], at: [0.26, 0.21, -0.4], turn: [0, 0, -40], copies: 5, step: [0, 0, 0.2], mirror: true, round: 0.03, color: "#ffffff"}
    - {shape: cylinder, size: [0.11, 1.04, 0.11], at: [0, 0.43, 0], turn: [90, 0, 0], color: "#ffffff"}
