models:
  _strake:  # One plank of a hull, whose bow points at the viewer.
    - {shape: tube, curved: true, points: [[0, 0.05, 0.56], [0.17, 0.015, 0.33], [0.26, 0, 0], [0.24, 0, -0.28], [0.18, 0.01, -0.46]], thickness: 0.09, sides: 8, mirror: true}
    - {shape: box, size: [0.44, 0.09, 0.08], round: 0.035, at: [0, 0.01, -0.45]}
