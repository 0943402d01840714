models:
  _nature_deck:
    - {shape: slab, points: [[0, 0.54], [0.17, 0.32], [0.25, 0], [0.19, -0.45], [-0.19, -0.45], [-0.25, 0], [-0.17, 0.32]], thickness: 0.03, round: 0, turn: [90, 0, 0]}
