models:
  mango:
    - {shape: slab, curved: true, points: [[0.13, 0.62], [0.32, 0.48], [0.31, 0.23], [0.1, 0.04], [-0.18, 0], [-0.36, 0.11], [-0.3, 0.26], [-0.19, 0.41], [-0.06, 0.58]], thickness: 0, round: 0.2, turn: [-25, 0, 0], at: [0, 0.04, 0.14], color: "#ffd014", color_to: "#f5202e", gloss: 0.55, glow: 0.12}
    - {shape: tube, points: [[0.17, 0.56, -0.1], [0.21, 0.7, -0.14]], thickness: 0.06, sides: 6, color: "#6b3a16"}
    - {use: _nature_leaf, size: [0.32, 0.48, 0.4], turn: [-30, 0, 88], at: [0.2, 0.68, -0.1]}
