models:
  _critter_laugh:
    - {shape: slab, curved: true, points: [[-0.5, 0.22], [0, 0.16], [0.5, 0.22], [0.33, -0.22], [0, -0.38], [-0.33, -0.22]], thickness: 0.16, round: 0, color: "#5c1028"}
    - {size: [0.52, 0.3, 0.12], at: [0, -0.19, 0.08], sides: 10, color: "#ff7d96", glow: 0.4}  # tongue
