models:
  _island_leaf:
    - {shape: slab, points: [[0, 0], [0.1, 0.08], [0.1, 0.18], [0, 0.32], [-0.1, 0.18], [-0.1, 0.08]], thickness: 0.01, curved: true, round: 0.025, color: "#1f8f45", color_to: "#6fd845"}
