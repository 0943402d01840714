models:
  _tea_house_cup:
    - {shape: lathe, points: [[0.25, 0], [0.43, 0.25], [0.5, 0.7]], color: "#ffffff", gloss: 0.5, glow: 0.3}
    - {shape: ring, size: 1.06, at: [0, 0.7, 0], thickness: 0.11, color: "#19bfc4"}
    - {shape: cylinder, size: [0.86, 0.04, 0.86], at: [0, 0.7, 0], color: "#a5521f", gloss: 0.6}
    - {shape: ring, size: 0.5, at: [0.55, 0.4, 0], thickness: 0.25, turn: [90, 0, 0], color: "#19bfc4"}
