models:
  _energy_bolt:  # One unit tall, facing the viewer.
    - {shape: slab, points: [[-0.1, 0.5], [0.26, 0.5], [0.09, 0.13], [0.34, 0.13], [-0.18, -0.52], [-0.07, -0.08], [-0.3, -0.08]], thickness: 0.1, round: 0, color: "#ffe81f", color_to: "#fffb8f", glow: 0.9}
