models:
  banana_smoothie:
    - {shape: lathe, points: [[0.2, 0], [0.19, 0.04], [0.12, 0.08], [0.16, 0.13]], at: [-0.06, 0, -0.05], color: "#2ab0f0", color_to: "#9ae8ff", gloss: 0.8}
    - {shape: lathe, curved: true, points: [[0.15, 0.11], [0.18, 0.3], [0.24, 0.58]], sides: 18, at: [-0.06, 0, -0.05], color: "#ffd60a", color_to: "#fff25c", gloss: 0.8, glow: 0.65}
    - {shape: ring, size: 0.53, thickness: 0.1, sides: 18, at: [-0.06, 0.58, -0.05], color: "#4ac8f8", gloss: 0.8}
    - {size: [0.42, 0.16, 0.42], at: [-0.06, 0.62, -0.05], color: "#fffaf0", glow: 0.4}  # cream
    - {size: [0.28, 0.15, 0.28], at: [-0.06, 0.7, -0.05], color: "#fffaf0", glow: 0.4}
    - {use: _cherry, size: 0.13, at: [-0.06, 0.8, -0.03]}
    - {shape: tube, points: [[-0.16, 0.6, -0.08], [-0.22, 0.86, -0.08], [-0.26, 0.9, -0.08], [-0.39, 0.92, -0.08]], thickness: 0.06, sides: 8, color: "#ff3d8b", gloss: 0.5}
    - {use: _nature_leaf, size: 0.26, turn: [-20, 0, -50], at: [0.08, 0.63, -0.03]}
    - {use: _banana, size: 0.72, turn: [-22, 0, -4], at: [0.36, 0.46, 0.12]}
