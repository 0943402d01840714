models:
  _autumn_leaf:  # A maple leaf, one unit long, with its stalk at the origin.
    - {shape: slab, points: [[0, 0.12], [0.34, 0.08], [0.28, 0.22], [0.54, 0.46], [0.42, 0.5], [0.45, 0.7], [0.17, 0.56], [0.22, 0.84], [0.1, 0.8], [0, 1], [-0.1, 0.8], [-0.22, 0.84], [-0.17, 0.56], [-0.45, 0.7], [-0.42, 0.5], [-0.54, 0.46], [-0.28, 0.22], [-0.34, 0.08]], thickness: 0.04, round: 0.02, color: "#e02a14", color_to: "#ff7a1c", glow: 0.15}
    - {shape: tube, points: [[0, -0.06, 0.03], [0, 0.7, 0.04]], thickness: [0.06, 0.02], sides: 6, color: "#a51f10"}
