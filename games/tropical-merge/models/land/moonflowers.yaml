models:
  moonflowers:
    - {use: _nature_leaf, size: [0.55, 0.46, 0.46], turn: [-58, 0, 0], copies: 8, spin: [0, 45, 0], color: "#1f6f8a"}
    - {shape: tube, points: [[0, 0, 0], [0.01, 0.56, -0.06]], thickness: 0.04, sides: 6, color: "#2a8a94"}
    - {shape: tube, curved: true, points: [[0, 0, 0], [0.18, 0.16, 0.04], [0.26, 0.36, 0.06]], thickness: 0.04, sides: 6, mirror: true, color: "#2a8a94"}
    - {use: _moonflowers_bloom, size: 0.34, turn: [-32, 0, 0], at: [0.01, 0.58, -0.03]}
    - {use: _moonflowers_bloom, size: 0.29, turn: [-32, 18, 15], at: [0.27, 0.38, 0.1], mirror: true}
    - {use: _moonflowers_bloom, size: 0.22, turn: [-40, 0, 30], at: [0.02, 0.25, 0.26]}
  _moonflowers_bloom:
    - {size: [0.4, 0.54, 0.12], turn: [15, 10, 0], at: [0, 0.26, 0], copies: 6, spin: [0, 0, 60], sides: 8, color: "#d4e2ff", glow: 0.85}
    - {size: [0.46, 0.46, 0.1], at: [0, 0, 0.06], sides: 10, color: "#7f9cff", glow: 0.9}
    - {size: 0.24, at: [0, 0, 0.1], sides: 8, color: "#fff59a", glow: 1}
