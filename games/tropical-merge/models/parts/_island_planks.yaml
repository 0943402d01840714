models:
  _island_planks:
    - {shape: box, size: [0.4, 0.035, 0.09], at: [0, 0.02, 0], turn: [0, 20, 0], round: 0.008, color: "#a8927a"}
    - {shape: box, size: [0.34, 0.035, 0.08], at: [0.02, 0.06, 0.02], turn: [0, -35, 10], round: 0.008, color: "#cfc0a6"}
