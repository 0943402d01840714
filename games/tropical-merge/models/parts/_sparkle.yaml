models:
  _sparkle:
    - {shape: slab, points: [[0, 0.5], [0.12, 0.12], [0.42, 0], [0.12, -0.12], [0, -0.5], [-0.12, -0.12], [-0.42, 0], [-0.12, 0.12]], thickness: 0.02, turn: [-32, 0, 0], color: "#ffffff", glow: 1}
