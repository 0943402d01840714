models:
  _axe_head:  # The haft runs up through the origin, and the edge is on the left.
    - {shape: slab, points: [[0.09, 0.09], [-0.12, 0.1], [-0.29, 0.18], [-0.33, 0], [-0.29, -0.2], [-0.12, -0.1], [0.09, -0.09]], thickness: 0.08, round: 0.035, color: "#566c94", color_to: "#8aa3c9", gloss: 0.6}
    - {shape: slab, points: [[-0.27, 0.17], [-0.35, 0.22], [-0.4, 0.11], [-0.415, 0], [-0.4, -0.12], [-0.35, -0.24], [-0.27, -0.19]], thickness: 0.05, round: 0.01, color: "#f0f7ff", gloss: 0.8, glow: 0.4}
    - {shape: box, size: [0.2, 0.2, 0.16], round: 0.03, at: [0.02, 0, 0], color: "#566c94", color_to: "#7890b8", gloss: 0.6}
