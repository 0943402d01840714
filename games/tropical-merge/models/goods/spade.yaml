models:
  spade:
    - {use: _spade, size: [1.25, 1.02, 1.2], turn: [-30, 0, -35], at: [-0.22, 0.02, 0.15]}
  _spade:
    - {shape: slab, curved: true, points: [[0, 0], [0.14, 0.08], [0.19, 0.24], [0.18, 0.37], [0, 0.38], [-0.18, 0.37], [-0.19, 0.24], [-0.14, 0.08]], thickness: 0.05, round: 0.02, color: "#f5303f", gloss: 0.5}
    - {shape: tube, points: [[0, 0.17, 0.04], [0, 0.38, 0.03], [0, 0.64, 0.02]], thickness: [0.04, 0.1, 0.09], color: "#1f8fff", gloss: 0.5}
    - {shape: ring, size: [0.3, 0.3, 0.25], thickness: 0.26, turn: [90, 0, 0], at: [0, 0.73, 0.02], color: "#1f8fff", gloss: 0.5}
