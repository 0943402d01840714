models:
  frost:
    - {shape: box, size: [0.72, 0.76, 0.68], round: 0.07, smooth: false, turn: [0, 38, 0], at: [0, 0.38, 0], color: "#5cc0f8", color_to: "#ace8ff", gloss: 0.9, glow: 0.35}
    - {use: _frost_trim, turn: [0, 38, 0]}
  _frost_trim:
    - {shape: box, size: [0.7, 0.08, 0.66], round: 0.04, at: [0, 0.76, 0], color: "#b4e4fa", gloss: 0.9, glow: 0.2}
    - {shape: cone, size: [0.11, 0.2, 0.05], turn: [180, 0, 0], at: [-0.24, 0.65, 0.335], copies: 4, step: [0.16, 0.015, 0], sides: 6, color: "#ffffff", glow: 0.6}  # icicles
    - {shape: cone, size: [0.05, 0.2, 0.11], turn: [180, 0, 0], at: [-0.355, 0.69, -0.22], copies: 3, step: [0, -0.02, 0.19], sides: 6, color: "#ffffff", glow: 0.6}
    - {shape: tube, points: [[-0.36, 0.2, -0.18], [-0.36, 0.48, 0.08]], thickness: 0.04, sides: 6, copies: 2, step: [0, -0.07, 0.1], color: "#ffffff", glow: 1}  # glints
    - {shape: tube, points: [[0.27, 0.08, 0.34], [0.14, 0.2, 0.34], [0.17, 0.3, 0.34], [0.04, 0.42, 0.34]], thickness: [0.03, 0.012], sides: 5, color: "#3f9fe0"}  # crack
    - {shape: box, size: 0.16, round: 0.03, smooth: false, turn: [15, 30, 10], at: [-0.36, 0.07, 0.1], copies: 2, step: [0.32, 0, 0.26], color: "#8fd8fa", color_to: "#eafcff", glow: 0.35}
