models:
  _coral_branch:  # One unit high.
    - {shape: tube, curved: true, points: [[0, 0, 0], [0.02, 0.45, 0], [-0.03, 0.9, 0]], thickness: [0.24, 0.17], sides: 8, gloss: 0.4}
    - {shape: tube, curved: true, points: [[0, 0.2, 0], [0.3, 0.36, 0], [0.36, 0.74, 0]], thickness: [0.19, 0.15], sides: 8, gloss: 0.4}
    - {shape: tube, curved: true, points: [[0, 0.3, 0], [-0.3, 0.42, 0], [-0.42, 0.68, 0]], thickness: [0.19, 0.15], sides: 8, gloss: 0.4}
    - {shape: tube, points: [[0.26, 0.32, 0], [0.52, 0.4, 0.04]], thickness: 0.13, sides: 8, gloss: 0.4}
    - {shape: tube, points: [[0, 0.62, 0], [-0.21, 0.8, -0.04]], thickness: 0.13, sides: 8, gloss: 0.4}
    - {size: 0.2, at: [-0.03, 0.92, 0], copies: 2, step: [0.39, -0.17, 0], sides: 10, gloss: 0.4}
    - {size: 0.19, at: [-0.42, 0.68, 0], sides: 10, gloss: 0.4}
    - {size: 0.16, at: [-0.21, 0.8, -0.04], copies: 2, step: [0.73, -0.4, 0.08], sides: 10, gloss: 0.4}
