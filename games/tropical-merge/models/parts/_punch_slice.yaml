models:
  _punch_slice:  # A wheel of orange, facing the viewer.
    - {shape: cylinder, size: [1, 0.14, 1], turn: [90, 0, 0], color: "#ff7a0a"}
    - {shape: cylinder, size: [0.84, 0.16, 0.84], turn: [90, 0, 0], color: "#fff3c4", glow: 0.4}
    - {shape: slab, points: [[0, 0.05], [0.15, 0.33], [0, 0.38], [-0.15, 0.33]], thickness: 0.18, round: 0, copies: 6, spin: [0, 0, 60], color: "#ffa31f", glow: 0.4}
