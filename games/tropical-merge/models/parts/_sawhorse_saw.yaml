models:
  _sawhorse_saw:  # Its handle is on the right.
    - {shape: slab, points: [[-0.36, -0.06], [0.2, -0.1], [0.2, 0.11], [-0.36, 0.04]], thickness: 0.02, round: 0, color: "#6f8cb8", color_to: "#b9cfeb", gloss: 0.7, glow: 0.25}
    - {shape: cone, size: [0.085, 0.08, 0.03], turn: [0, 0, 180], at: [-0.32, -0.095, 0], copies: 7, step: [0.08, -0.006, 0], sides: 4, color: "#7893b8"}
    - {shape: ring, size: [0.22, 0.24, 0.25], thickness: 0.3, turn: [90, 0, 0], at: [0.27, 0.01, 0], color: "#f02d2d", gloss: 0.5}
