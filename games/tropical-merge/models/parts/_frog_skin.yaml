models:
  _frog_skin:
    - {size: [0.46, 0.44, 0.42], at: [0, 0.22, 0], gloss: 0.5, glow: 0.1}
    - {size: [0.6, 0.35, 0.42], at: [0, 0.47, 0.05], sides: 20, gloss: 0.5, glow: 0.1}
    - {size: 0.25, at: [0.17, 0.63, 0.07], mirror: true, gloss: 0.5, glow: 0.1}  # brows
    - {size: [0.19, 0.31, 0.3], turn: [0, 20, -28], at: [0.27, 0.16, 0], mirror: true, gloss: 0.5, glow: 0.1}  # haunches
    - {shape: tube, curved: true, points: [[0.17, 0.3, 0.1], [0.18, 0.16, 0.19], [0.13, 0.02, 0.22]], thickness: [0.1, 0.07], sides: 8, mirror: true, gloss: 0.5}
