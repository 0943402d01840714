models:
  _flag:
    - {shape: cylinder, size: [0.025, 0.26, 0.025], at: [0, 0.13, 0], color: "#8f5226"}
    - {shape: slab, points: [[0, 0.26], [0.2, 0.2], [0, 0.13]], thickness: 0.01, round: 0.01, color: "#f0483e"}
