models:
  surfboard:
    - {size: [0.92, 0.16, 0.6], sides: 20, at: [0, 0.05, 0], color: "#129be8", gloss: 0.4}
    - {shape: tube, curved: true, points: [[-0.12, 0.05, 0], [-0.29, 0.22, 0], [-0.33, 0.44, 0], [-0.22, 0.58, 0], [-0.1, 0.55, 0]], thickness: [0.36, 0.27, 0.19, 0.1], at: [0, 0.05, -0.12], color: "#129be8", color_to: "#5fe0ff", gloss: 0.5}  # wave
    - {size: 0.14, at: [-0.33, 0.62, -0.08], copies: 3, step: [0.09, 0.02, 0], color: "#ffffff", glow: 0.3}  # foam
    - {size: 0.14, at: [-0.3, 0.1, 0.2], copies: 3, step: [0.11, 0, 0.05], color: "#ffffff", glow: 0.3}
    - {use: _board, turn: [-20, -10, -27], at: [0.12, 0.58, 0.03]}
  _board:
    - {shape: slab, curved: true, points: [[0, 0.62], [0.14, 0.44], [0.22, 0.1], [0.2, -0.27], [0.11, -0.55], [-0.11, -0.55], [-0.2, -0.27], [-0.22, 0.1], [-0.14, 0.44]], thickness: 0.07, round: 0.005, color: "#ff2f78", gloss: 0.5}
    - {shape: slab, curved: true, points: [[0, 0.62], [0.14, 0.44], [0.22, 0.1], [0.2, -0.27], [0.11, -0.55], [-0.11, -0.55], [-0.2, -0.27], [-0.22, 0.1], [-0.14, 0.44]], thickness: 0.085, round: 0.005, size: [0.76, 0.93, 1], color: "#ff8a1a", color_to: "#ffe22e", gloss: 0.5}
    - {shape: box, size: [0.06, 1.1, 0.105], at: [0, 0.01, 0], color: "#ffffff"}
    - {size: [0.11, 0.14, 0.04], at: [0, 0.075, 0.06], copies: 5, spin: [0, 0, 72], color: "#ff2f78"}  # flower
    - {size: 0.07, at: [0, 0, 0.07], color: "#ffffff"}
