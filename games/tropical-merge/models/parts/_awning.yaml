models:
  _awning:
    - {shape: box, size: [0.13, 0.04, 0.52], at: [-0.3, 0, 0], turn: [18, 0, 0], copies: 3, step: [0.24, 0, 0], color: "#ffffff"}
    - {shape: ball, size: [0.13, 0.14, 0.04], at: [-0.3, -0.095, 0.245], copies: 3, step: [0.24, 0, 0], color: "#ffffff"}
