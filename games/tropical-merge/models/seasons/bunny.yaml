models:
  bunny:
    - {size: [0.8, 0.12, 0.62], at: [0, 0.03, 0.03], sides: 18, color: "#2f9e35", color_to: "#7ad83c"}
    - {size: [0.5, 0.48, 0.44], at: [0, 0.27, 0], color: "#d4c4e2", color_to: "#ffffff", glow: 0.3}
    - {size: [0.18, 0.13, 0.26], turn: [0, 25, 0], at: [0.19, 0.11, 0.18], mirror: true, color: "#ffffff", glow: 0.3}
    - {size: 0.18, at: [-0.29, 0.18, -0.08], color: "#ffffff", glow: 0.3}  # tail
    - {use: _bunny_head, turn: [-20, 0, 5], at: [0, 0.61, 0.04]}
    - {shape: lathe, curved: true, points: [[0, -0.2], [0.05, -0.06], [0.08, 0.1], [0, 0.16]], turn: [0, 0, -62], at: [0.06, 0.29, 0.27], color: "#ff6a0a", color_to: "#ff9420", glow: 0.2}  # carrot
    - {use: _nature_tuft, size: 0.2, turn: [0, 0, -62], at: [0.18, 0.35, 0.26]}
    - {size: 0.12, at: [-0.1, 0.32, 0.26], copies: 2, step: [0.24, -0.07, 0.04], color: "#ffffff", glow: 0.3}
  _bunny_head:
    - {size: [0.54, 0.44, 0.44], sides: 20, color: "#e2d4ea", color_to: "#ffffff", glow: 0.35}
    - {size: [0.18, 0.48, 0.11], turn: [0, 0, -14], at: [0.14, 0.36, 0], mirror: true, color: "#ffffff", glow: 0.3}
    - {size: [0.1, 0.35, 0.06], turn: [0, 0, -14], at: [0.143, 0.37, 0.04], mirror: true, color: "#ff6fa8", glow: 0.3}
    - {use: _starfish_eye, size: 0.115, at: [-0.11, 0.03, 0.19], copies: 2, step: [0.22, 0, 0]}
    - {size: [0.09, 0.06, 0.04], turn: [0, 35, 0], at: [0.18, -0.06, 0.155], mirror: true, sides: 8, color: "#ff9cc0", glow: 0.3}
    - {size: [0.07, 0.05, 0.05], at: [0, -0.035, 0.22], sides: 8, color: "#f0447f"}
    - {shape: tube, curved: true, points: [[0, -0.06, 0.215], [0.03, -0.1, 0.2], [0.065, -0.085, 0.2]], thickness: 0.016, sides: 6, mirror: true, color: "#6b2a4a"}
