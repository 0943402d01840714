models:
  _building_lit_door:
    - {use: _arch, size: [1, 1, 0.08], color: "#7a4020"}
    - {shape: slab, points: [[-0.37, 0], [0.37, 0], [0.37, 0.6], [0.3, 0.76], [0.17, 0.86], [0, 0.89], [-0.17, 0.86], [-0.3, 0.76], [-0.37, 0.6]], thickness: 0.095, round: 0, color: "#ff9a18", color_to: "#ffe870", glow: 0.95}
