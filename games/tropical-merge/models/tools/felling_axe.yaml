models:
  felling_axe:
    - {use: _felling_axe_body, turn: [-22, 0, -26], at: [-0.3, 0.08, 0.18]}
  _felling_axe_body:
    - {shape: cylinder, size: [0.11, 1.04, 0.11], at: [0, 0.52, 0], color: "#5f3015", color_to: "#a85a21"}
    - {shape: ring, size: 0.15, thickness: 0.4, at: [0, 0.1, 0], copies: 5, step: [0, 0.055, 0], color: "#2f3550"}
    - {size: 0.17, copies: 2, step: [0, 1.04, 0], color: "#ffc21a", gloss: 0.8}
    - {shape: slab, points: [[0, 0.09], [0.13, 0.11], [0.28, 0.22], [0.34, 0], [0.28, -0.22], [0.13, -0.11], [0, -0.09]], thickness: 0.08, round: 0.03, at: [0, 0.8, 0], mirror: true, color: "#c4142a", color_to: "#ff3c3c", gloss: 0.7}
    - {shape: slab, points: [[0.26, 0.2], [0.33, 0.27], [0.39, 0.14], [0.41, 0], [0.39, -0.14], [0.33, -0.27], [0.26, -0.2]], thickness: 0.05, round: 0.01, at: [0, 0.8, 0], mirror: true, color: "#dcebff", gloss: 0.8, glow: 0.4}
    - {shape: box, size: [0.15, 0.24, 0.17], round: 0.03, at: [0, 0.8, 0], color: "#ffc21a", gloss: 0.8}
