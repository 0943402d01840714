models:
  _broken_deck:
    - {shape: box, size: [0.15, 0.05, 1], at: [-0.417, -0.025, 0], turn: [0, 0, 0], round: 0.01, color: "#a8927a"}
    - {shape: box, size: [0.15, 0.05, 0.9], at: [-0.25, -0.025, -0.04], turn: [0, 3, 0], round: 0.01, color: "#cfc0a6"}
    - {shape: box, size: [0.15, 0.05, 0.5], at: [-0.083, -0.025, -0.25], turn: [0, 0, 0], round: 0.01, color: "#a8927a"}
    - {shape: box, size: [0.15, 0.05, 1], at: [0.1, -0.025, 0], turn: [0, -4, 0], round: 0.01, color: "#cfc0a6"}
    - {shape: box, size: [0.15, 0.05, 0.8], at: [0.4, -0.025, -0.08], turn: [6, 6, 0], round: 0.01, color: "#a8927a"}
    - {shape: box, size: [1, 0.05, 0.08], at: [0, -0.07, -0.36], copies: 2, step: [0, 0, 0.7], color: "#75624f"}
