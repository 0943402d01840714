models:
  mitten:
    - {use: _mitten, turn: [-35, 0, -16], at: [-0.04, 0.1, 0.18]}
  _mitten:
    - {shape: slab, curved: true, points: [[-0.18, 0.12], [-0.23, 0.45], [-0.17, 0.68], [0, 0.76], [0.17, 0.68], [0.23, 0.45], [0.18, 0.12]], thickness: 0.02, round: 0.14, color: "#c90c24", color_to: "#ff4238"}
    - {size: [0.19, 0.38, 0.18], turn: [0, 0, 40], at: [-0.25, 0.36, 0], color: "#d4142a", color_to: "#ff4238"}  # thumb
    - {shape: box, size: [0.1, 0.18, 0.28], round: 0.05, at: [-0.17, 0.09, 0], copies: 5, step: [0.085, 0, 0], color: "#dce4f5", color_to: "#ffffff", glow: 0.25}  # cuff
    - {use: _mitten_flake, at: [0, 0.46, 0.135]}
  _mitten_flake:
    - {shape: box, size: [0.045, 0.26, 0.05], copies: 3, spin: [0, 0, 60], color: "#ffffff", glow: 0.4}
