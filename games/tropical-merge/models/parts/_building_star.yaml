models:
  _building_star:
    - {shape: slab, points: [[0, 0.5], [0.15, 0.2], [0.48, 0.15], [0.24, -0.08], [0.29, -0.4], [0, -0.25], [-0.29, -0.4], [-0.24, -0.08], [-0.48, 0.15], [-0.15, 0.2]], thickness: 0.08, round: 0.07, color: "#ffb818", color_to: "#fff07a", gloss: 0.5, glow: 0.7}
