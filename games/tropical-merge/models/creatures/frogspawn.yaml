models:
  frogspawn:
    - {use: _frog_pad, size: 0.7}
    - {use: _frog_jelly, size: 0.22, at: [-0.2, 0.15, 0.01], copies: 2, step: [0.4, 0, -0.02]}
    - {use: _frog_jelly, size: 0.23, turn: [0, 10, 15], at: [-0.1, 0.14, 0.18], copies: 2, step: [0.21, 0, -0.02]}
    - {use: _frog_jelly, size: 0.24, at: [0, 0.26, 0.02]}
    - {use: _frog_jelly, size: 0.22, turn: [0, -10, -15], at: [-0.14, 0.28, -0.13], copies: 2, step: [0.25, 0.02, -0.02]}
    - {use: _nature_pink, size: 0.18, turn: [-40, 0, 0], at: [-0.26, 0.12, 0.19]}
  _frog_jelly:
    - {color: "#1fc4b0", color_to: "#8ff5d8", gloss: 0.9, glow: 0.3}
    - {size: [0.34, 0.32, 0.2], turn: [-32, 0, 0], at: [-0.07, 0.2, 0.39], sides: 10, color: "#24407a"}
    - {shape: tube, curved: true, points: [[-0.02, 0.16, 0.46], [0.15, 0.15, 0.46], [0.23, 0.28, 0.36]], thickness: [0.14, 0.03], sides: 6, color: "#24407a"}  # tail
