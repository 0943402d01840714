models:
  _stump:
    - {shape: slab, points: [[-0.5, 0], [0.5, 0], [0.5, 0.8], [0.2, 1], [0, 0.84], [-0.5, 0.95]], thickness: 1, round: 0, color: "#75624f", color_to: "#cfc0a6"}
