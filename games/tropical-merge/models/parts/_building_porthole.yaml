models:
  _building_porthole:
    - {shape: ring, thickness: 0.17, turn: [90, 0, 0], at: [0, 0, 0.06], color: "#8f5226"}
    - {shape: cylinder, size: [0.84, 0.24, 0.84], turn: [90, 0, 0], color: "#ffa818", color_to: "#fff08a", glow: 1}
    - {shape: box, size: [0.07, 0.8, 0.3], copies: 2, spin: [0, 0, 90], color: "#8f5226"}
