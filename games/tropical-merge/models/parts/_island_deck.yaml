models:
  _island_deck:
    - {shape: box, size: [0.158, 0.06, 1], at: [-0.417, -0.03, 0], copies: 6, step: [0.167, 0, 0], round: 0.015, color: "#c9803a", color_to: "#eab066"}
    - {shape: box, size: [0.96, 0.05, 0.94], at: [0, -0.07, 0], color: "#8f5226"}
