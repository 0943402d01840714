models:
  ice_skate:
    - {use: _skate_boot, turn: [-14, -8, 0], at: [0, 0, 0.03]}
  _skate_boot:  # Its toe is to the right.
    - {shape: box, size: [0.32, 0.48, 0.27], round: 0.1, turn: [0, 0, 4], at: [-0.14, 0.46, 0], color: "#e8337e", color_to: "#ff74ae", gloss: 0.5}
    - {size: [0.6, 0.28, 0.28], at: [0.04, 0.32, 0], color: "#e8337e", color_to: "#ff5f9e", gloss: 0.5}
    - {shape: box, size: [0.64, 0.06, 0.26], round: 0.03, at: [0.01, 0.22, 0], color: "#5f3015"}
    - {size: 0.13, at: [-0.27, 0.7, 0.09], copies: 4, step: [0.08, 0, 0], sides: 8, color: "#ffffff", glow: 0.4}  # fur
    - {size: [0.4, 0.13, 0.3], at: [-0.15, 0.7, -0.02], color: "#ffffff", glow: 0.4}
    - {size: [0.22, 0.05, 0.14], at: [-0.15, 0.755, -0.02], color: "#8f1c52"}
    - {shape: box, size: [0.12, 0.035, 0.29], turn: [0, 0, 25], at: [-0.02, 0.57, 0], copies: 2, step: [0.015, -0.08, 0], color: "#ffffff", glow: 0.5}  # laces
    - {shape: box, size: [0.035, 0.1, 0.25], turn: [0, 0, -25], at: [0.08, 0.42, 0], color: "#ffffff", glow: 0.5}
    - {use: _star, size: 0.15, at: [-0.17, 0.41, 0.14]}
    - {shape: box, size: [0.07, 0.16, 0.05], at: [-0.19, 0.12, 0.08], copies: 2, step: [0.36, 0, 0], color: "#6f8aa8", gloss: 0.8}
    - {shape: tube, curved: true, points: [[-0.39, 0.04, 0.08], [0, 0.035, 0.08], [0.3, 0.04, 0.08], [0.4, 0.12, 0.08], [0.36, 0.19, 0.08]], thickness: 0.07, sides: 6, color: "#6f94c4", color_to: "#d2ecff", gloss: 0.9}  # blade
