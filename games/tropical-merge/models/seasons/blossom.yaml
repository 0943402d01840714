models:
  blossom:
    - {shape: tube, curved: true, points: [[-0.32, 0.04, 0.14], [-0.05, 0.2, 0], [0.26, 0.46, -0.08]], thickness: [0.09, 0.05], sides: 8, color: "#6b3a22"}
    - {use: _nature_leaf, size: 0.34, turn: [-35, 0, -105], at: [0.02, 0.2, 0.04]}
    - {use: _nature_leaf, size: 0.36, turn: [-35, 0, 42], at: [-0.08, 0.34, -0.06]}
    - {use: _blossom_flower, size: 0.5, turn: [-32, 0, 10], at: [-0.04, 0.3, 0.09]}
    - {use: _blossom_flower, size: 0.26, turn: [-32, 15, 40], at: [0.23, 0.49, -0.04]}
  _blossom_flower:  # Faces the viewer, one unit wide.
    - {shape: slab, curved: true, points: [[0, 0], [0.19, 0.2], [0.21, 0.38], [0.09, 0.5], [0, 0.44], [-0.09, 0.5], [-0.21, 0.38], [-0.19, 0.2]], thickness: 0.03, round: 0.05, turn: [10, 10, 0], copies: 5, spin: [0, 0, 72], color: "#ffa8d2", glow: 0.35}
    - {size: [0.36, 0.36, 0.14], at: [0, 0, 0.07], sides: 10, color: "#f0388c", glow: 0.2}
    - {size: 0.085, at: [0, 0.12, 0.15], copies: 5, spin: [0, 0, 72], sides: 6, color: "#ffe23d", glow: 0.4}
