models:
  _crab_claw:  # Opens upward, one unit tall, with its wrist at the origin.
    - {size: [0.7, 0.62, 0.5], at: [0, 0.27, 0], gloss: 0.55, glow: 0.15}
    - {shape: tube, curved: true, points: [[0.1, 0.25, 0], [0.22, 0.55, 0], [0.19, 0.82, 0], [0.02, 1.02, 0]], thickness: [0.46, 0.42, 0.28, 0.05], sides: 10, gloss: 0.55, glow: 0.15}
    - {shape: tube, curved: true, points: [[-0.14, 0.3, 0], [-0.29, 0.52, 0], [-0.31, 0.72, 0], [-0.22, 0.88, 0]], thickness: [0.34, 0.28, 0.19, 0.04], sides: 10, gloss: 0.55, glow: 0.15}
