models:
  _nature_leaf:  # Upright, one unit long, with its stalk at the origin.
    - {shape: slab, curved: true, points: [[0, 0], [0.23, 0.22], [0.26, 0.55], [0.07, 0.9], [0, 1], [-0.07, 0.9], [-0.26, 0.55], [-0.23, 0.22]], thickness: 0.02, round: 0.05, color: "#169a3e", color_to: "#6fdc3c", gloss: 0.25}
    - {shape: tube, points: [[0, 0, 0.03], [0, 0.4, 0.06], [0, 0.85, 0.04]], thickness: [0.06, 0.02], sides: 6, color: "#b4f06a"}  # midrib
