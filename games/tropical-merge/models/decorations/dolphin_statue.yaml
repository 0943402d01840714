models:
  dolphin_statue:
    - {shape: cylinder, size: [0.68, 0.13, 0.62], at: [0, 0.065, 0], sides: 8, smooth: false, color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: tube, points: [[-0.12, 0.1, 0], [-0.02, 0.3, -0.04], [0.03, 0.62, -0.06]], curved: true, thickness: [0.36, 0.17, 0.1], color: "#19bfc4", color_to: "#e8fbff", gloss: 0.6}  # a waterspout
    - {size: [0.18, 0.14, 0.18], at: [0, 0.16, 0.17], copies: 7, spin: [0, 51.4, 0], color: "#6fe0f0", color_to: "#ffffff"}
    - {use: _dolphin_statue_body, at: [0, 0.74, 0.02], turn: [-20, 0, 8]}
  _dolphin_statue_body:
    - {shape: tube, points: [[-0.38, -0.26, 0], [-0.29, -0.05, 0], [-0.1, 0.1, 0], [0.1, 0.12, 0], [0.25, 0.06, 0]], curved: true, thickness: [0.07, 0.19, 0.3, 0.32, 0.27], color: "#1f6fe8", color_to: "#45b8fc", gloss: 0.6}
    - {size: 0.28, at: [0.24, 0.065, 0], color: "#2582ec", color_to: "#42b4fc", gloss: 0.6}
    - {shape: tube, points: [[-0.27, -0.1, 0.03], [-0.08, 0.02, 0.05], [0.12, 0.04, 0.05], [0.3, -0.02, 0.04]], curved: true, thickness: [0.06, 0.19, 0.21, 0.13], color: "#d2f0ff", glow: 0.3}  # the belly
    - {size: [0.28, 0.11, 0.13], at: [0.38, -0.03, 0.01], turn: [0, 0, -22], color: "#1f6fe8", color_to: "#45b8fc", gloss: 0.6}
    - {shape: tube, points: [[0.02, 0.2, 0], [-0.06, 0.34, 0], [-0.19, 0.41, 0]], curved: true, thickness: [0.24, 0.13, 0.01], size: [1, 1, 0.4], color: "#1f6fe8", color_to: "#45b8fc", gloss: 0.6}
    - {size: [0.11, 0.25, 0.05], at: [0.04, -0.05, 0.16], turn: [0, 0, -35], color: "#1f6fe8", gloss: 0.6}
    - {size: [0.22, 0.1, 0.07], at: [-0.45, -0.31, 0], turn: [0, 0, 25], color: "#1f6fe8", color_to: "#45b8fc", gloss: 0.6}
    - {size: [0.22, 0.1, 0.07], at: [-0.33, -0.34, 0], turn: [0, 0, -55], color: "#1f6fe8", color_to: "#45b8fc", gloss: 0.6}
    - {use: _eye, size: 0.1, at: [0.25, 0.1, 0.135], turn: [-15, 10, 0]}
