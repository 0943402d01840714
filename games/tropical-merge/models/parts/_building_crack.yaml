models:
  _building_crack:
    - {shape: slab, points: [[-0.3, 0.5], [0.3, 0.5], [0.05, 0.2], [0.25, -0.05], [-0.05, -0.5], [0.02, -0.08], [-0.22, 0.18]], thickness: 0.3, round: 0, color: "#3d352f", gloss: 0}
