models:
  _crab_legs:
    - {shape: tube, curved: true, points: [[0.16, 0.17, 0.12], [0.28, 0.18, 0.19], [0.35, 0.1, 0.24], [0.35, 0, 0.26]], thickness: [0.09, 0.09, 0.075, 0.025], sides: 8, copies: 3, spin: [0, 25, 0], mirror: true, gloss: 0.4}
