models:
  sundae:
    - {shape: lathe, curved: true, points: [[0.24, 0], [0.2, 0.04], [0.07, 0.1], [0.08, 0.2], [0.28, 0.32], [0.37, 0.5]], sides: 18, color: "#0f8fd0", color_to: "#62dcf5", gloss: 0.8}
    - {size: [0.19, 0.08, 0.12], at: [0, 0.5, 0.35], copies: 12, spin: [0, 30, 0], sides: 8, color: "#8fecff", gloss: 0.7}  # frilled rim
    - {size: 0.38, at: [-0.17, 0.6, 0.09], color: "#f5488c", color_to: "#ff96bd"}
    - {size: 0.38, at: [0.17, 0.6, 0.09], color: "#5f3015", color_to: "#9c5826"}
    - {size: 0.38, at: [0, 0.76, -0.06], color: "#4fcf7f", color_to: "#9cf0b0"}
    - {size: [0.28, 0.12, 0.28], at: [0, 0.92, -0.04], color: "#ffffff", glow: 0.2}  # cream
    - {size: [0.19, 0.11, 0.19], at: [0, 0.985, -0.04], color: "#ffffff", glow: 0.2}
    - {use: _cherry, size: 0.15, at: [0, 1.08, -0.03]}
    - {shape: cylinder, size: [0.09, 0.46, 0.09], turn: [0, 0, -30], at: [0.3, 0.83, -0.08], color: "#d9842a"}  # wafer roll
    - {shape: cylinder, size: [0.1, 0.04, 0.1], turn: [0, 0, -30], at: [0.3, 0.83, -0.08], copies: 3, step: [0.05, 0.087, 0], color: "#6b3a16"}
    - {use: _nature_leaf, size: 0.28, turn: [-10, 0, 50], at: [-0.2, 0.73, -0.03]}
