models:
  moon_amulet:
    - {use: _moon, size: 0.9, turn: [-28, -8, 0], at: [0, 0.37, 0.03]}
    - {use: _sparkle, size: 0.22, at: [0.25, 0.58, 0.1]}
  _moon:
    - {shape: ring, size: 0.82, thickness: 0.11, sides: 28, turn: [90, 0, 0], color: "#8f9dff", gloss: 0.9}
    - {shape: cylinder, size: [0.72, 0.05, 0.72], sides: 24, turn: [90, 0, 0], color: "#3420a8", glow: 0.2}
    - {shape: tube, curved: true, points: [[0.1, 0.26, 0], [-0.08, 0.21, 0], [-0.18, 0.04, 0], [-0.13, -0.14, 0], [0.05, -0.21, 0], [0.25, -0.12, 0]], thickness: [0.01, 0.13, 0.2, 0.2, 0.13, 0.01], size: [1, 1, 0.6], at: [0, 0, 0.04], color: "#b5f1ff", glow: 0.6}
    - {use: _star, size: 0.21, at: [0.11, 0.06, 0.05]}
    - {shape: lathe, points: [[0.05, 0], [0.085, 0.07], [0, 0.19]], sides: 6, smooth: false, turn: [0, 0, 90], at: [-0.37, 0, 0], copies: 2, spin: [0, 0, 45], mirror: true, color: "#8b3dff", color_to: "#d58bff", gloss: 0.6, glow: 0.3}
    - {use: _gem, size: 0.18, at: [0, 0.42, 0.04], color: "#2fd0ff"}
    - {shape: tube, curved: true, points: [[0, 0.42, 0], [0.21, 0.52, 0], [0.21, 0.65, 0], [0, 0.7, 0], [-0.21, 0.65, 0], [-0.21, 0.52, 0], [0, 0.42, 0]], thickness: 0.06, sides: 8, color: "#6a48e8"}  # cord
