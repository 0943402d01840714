models:
  chopping_block:
    - {use: _producer_base}
    - {shape: lathe, curved: true, points: [[0.31, 0.08], [0.255, 0.17], [0.245, 0.38]], color: "#6b3414", color_to: "#a35822"}
    - {shape: tube, points: [[0, 0.26, 0.2], [0, 0.14, 0.26], [0, 0.08, 0.36]], thickness: [0.1, 0.13, 0.07], sides: 6, turn: [0, 30, 0], copies: 5, spin: [0, 72, 0], color: "#743a16"}  # roots
    - {shape: cylinder, size: [0.42, 0.02, 0.42], at: [0, 0.38, 0], color: "#ffd48c"}
    - {shape: ring, size: 0.3, thickness: 0.08, at: [0, 0.39, 0], color: "#cf8a3e"}
    - {use: _axe_head, size: 0.72, turn: [0, 0, 112], at: [-0.06, 0.59, 0]}
    - {shape: tube, points: [[-0.17, 0.55, 0], [0.38, 0.77, 0]], thickness: [0.07, 0.085], sides: 8, color: "#e5352b", gloss: 0.4}
