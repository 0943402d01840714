models:
  punch_bowl:
    - {shape: lathe, points: [[0.23, 0], [0.21, 0.04], [0.1, 0.08], [0.12, 0.16]], color: "#2ab0f0", color_to: "#9ae8ff", gloss: 0.8}
    - {shape: lathe, curved: true, points: [[0.12, 0.14], [0.32, 0.22], [0.41, 0.37], [0.42, 0.5]], sides: 22, color: "#d8145a", color_to: "#ff8fb0", gloss: 0.9, glow: 0.25}
    - {shape: cylinder, size: [0.8, 0.02, 0.8], at: [0, 0.5, 0], sides: 22, color: "#f51f4e", gloss: 0.6, glow: 0.3}
    - {shape: ring, size: 0.89, thickness: 0.075, at: [0, 0.52, 0], sides: 22, color: "#b8ecff", gloss: 0.8, glow: 0.3}
    - {use: _punch_slice, size: 0.22, turn: [-80, 0, 0], at: [-0.14, 0.525, 0.14], copies: 2, spin: [0, 110, 0]}
    - {shape: box, size: 0.1, turn: [15, 30, 10], at: [-0.04, 0.53, -0.12], color: "#e8fbff", gloss: 0.8, glow: 0.4}  # ice
    - {use: _punch_slice, size: 0.3, turn: [-20, 10, 0], at: [-0.29, 0.63, -0.15]}
    - {use: _nature_leaf, size: 0.24, turn: [-20, 0, -15], at: [-0.16, 0.53, -0.29]}
    - {shape: tube, curved: true, points: [[0.1, 0.5, -0.08], [0.24, 0.76, -0.15], [0.33, 0.86, -0.17], [0.41, 0.8, -0.17]], thickness: 0.06, sides: 8, color: "#ffc61f", gloss: 0.7}  # ladle
    - {use: _punch_cup, at: [0.33, 0, 0.3], mirror: true}
  _punch_cup:
    - {shape: lathe, points: [[0.07, 0], [0.1, 0.15]], sides: 10, color: "#6ad0f8", color_to: "#d2f5ff", gloss: 0.8}
    - {size: [0.16, 0.03, 0.16], at: [0, 0.15, 0], sides: 10, color: "#ff2d5e", glow: 0.3}
