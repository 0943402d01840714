models:
  tea_leaf:
    - {use: _nature_leaf, size: [0.62, 0.7, 0.6], turn: [-35, 0, 14], at: [-0.04, 0.06, 0.08]}
    - {use: _nature_leaf, size: 0.42, turn: [-45, 0, 58], at: [-0.02, 0.05, 0.16]}
    - {use: _tea_leaf_bag, turn: [-35, 0, -8], at: [0.08, 0.05, 0.26]}
  _tea_leaf_bag:
    - {shape: slab, points: [[-0.13, 0], [0.13, 0], [0.13, 0.22], [0.06, 0.31], [-0.06, 0.31], [-0.13, 0.22]], thickness: 0.02, round: 0.03, color: "#ffffff", glow: 0.25}
    - {shape: box, size: [0.2, 0.14, 0.04], at: [0, 0.1, 0.03], color: "#7f4017", color_to: "#c4762e"}
    - {shape: tube, curved: true, points: [[0, 0.29, 0.02], [0.08, 0.38, 0.02], [0.19, 0.32, 0.02], [0.21, 0.2, 0.02]], thickness: 0.025, sides: 6, color: "#ffffff", glow: 0.3}
    - {shape: box, size: [0.1, 0.11, 0.03], at: [0.21, 0.16, 0.02], color: "#ee3535"}  # tag
