models:
  coconut_half:
    - {use: _coconut_half, size: 1.08}
  _half:
    - {shape: lathe, curved: true, points: [[0.08, 0], [0.24, 0.08], [0.33, 0.22], [0.35, 0.36], [0.3, 0.36], [0.26, 0.2], [0.1, 0.1]], sides: 18, color: "#5f3015", color_to: "#9c5826"}
    - {shape: lathe, points: [[0.3, 0.34], [0.3, 0.385], [0.23, 0.385], [0.2, 0.28]], sides: 18, color: "#e0e8f0", color_to: "#ffffff", glow: 0.25}  # flesh
  _coconut_half:
    - {use: _nature_leaf, size: 0.45, turn: [-72, 0, 115], at: [0, 0.07, 0.04], mirror: true}
    - {use: _half, turn: [18, 0, 12], at: [0.03, 0.02, -0.06]}
    - {size: [0.45, 0.03, 0.45], turn: [18, 0, 12], at: [-0.038, 0.325, 0.039], color: "#9fdcf0", gloss: 0.6}  # milk
