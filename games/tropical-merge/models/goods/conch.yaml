models:
  conch:
    - {use: _conch, size: 0.98, turn: [-28, 0, 52], at: [0, 0.32, 0.02]}
  _conch:  # Its spire points up, and its lip flares to the right like a wing.
    - {shape: lathe, curved: true, points: [[0.02, -0.56], [0.07, -0.36], [0.17, -0.12], [0.23, 0.08], [0.15, 0.17]], color: "#e0571f", color_to: "#ffa347", gloss: 0.45}
    - {size: [0.35, 0.18, 0.35], at: [0, 0.21, 0], color: "#c9481a", color_to: "#ffe9cc", gloss: 0.45}
    - {size: [0.24, 0.16, 0.24], at: [0, 0.33, 0], color: "#c9481a", color_to: "#ffe9cc", gloss: 0.45}
    - {shape: cone, size: [0.16, 0.24, 0.16], at: [0, 0.49, 0], color: "#e0571f", color_to: "#ffa347"}
    - {shape: cone, size: [0.13, 0.2, 0.13], turn: [0, 0, 62], at: [-0.27, 0.13, 0], copies: 2, spin: [0, 52, 0], sides: 8, color: "#e8651f", color_to: "#ffe9cc"}  # spines
    - {shape: slab, curved: true, points: [[0.02, -0.52], [0.17, -0.36], [0.36, -0.16], [0.42, 0.06], [0.37, 0.27], [0.2, 0.13], [0.06, 0.02], [0.02, -0.24]], thickness: 0.05, round: 0.03, at: [0, 0, 0.17], color: "#ff7fa3", color_to: "#ffc2cf", gloss: 0.6, glow: 0.2}  # lip
    - {size: [0.17, 0.46, 0.06], turn: [0, 0, -15], at: [0.14, -0.14, 0.22], color: "#a81c52", color_to: "#e83a72", gloss: 0.2}  # mouth
