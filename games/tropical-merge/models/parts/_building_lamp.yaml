models:
  _building_lamp:
    - {shape: ball, size: [1, 1.05, 1], color: "#ff8a18", color_to: "#fff08a", glow: 0.95}
    - {shape: cylinder, size: [0.5, 0.16, 0.5], at: [0, -0.5, 0], copies: 2, step: [0, 1, 0], color: "#d8342e"}
