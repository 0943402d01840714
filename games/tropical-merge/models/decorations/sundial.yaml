models:
  sundial:
    - {shape: lathe, points: [[0.3, 0], [0.3, 0.08], [0.17, 0.13], [0.13, 0.36], [0.3, 0.44]], sides: 8, smooth: false, color: "#7f8fa8", color_to: "#cdd5df"}
    - {use: _sundial_face, at: [0, 0.5, 0], turn: [10, 0, 0]}
  _sundial_face:
    - {shape: cylinder, size: [0.8, 0.07, 0.8], sides: 24, color: "#ffe9a8", glow: 0.2}
    - {shape: ring, size: 0.86, at: [0, 0.02, 0], thickness: 0.08, sides: 24, color: "#e8900c", color_to: "#ffe24d", gloss: 0.8, glow: 0.2}
    - {shape: box, size: [0.035, 0.02, 0.1], at: [0, 0.035, 0.29], copies: 12, spin: [0, 30, 0], color: "#6b3a1c"}
    - {shape: cylinder, size: [0.24, 0.02, 0.24], at: [0, 0.035, 0], color: "#ff9a14"}
    - {shape: slab, points: [[-0.2, 0], [0.18, 0], [0.24, 0.42]], thickness: 0.04, round: 0.005, smooth: false, at: [0, 0.035, 0], turn: [0, 25, 0], color: "#0a7f88", color_to: "#22d0c8", gloss: 0.6}  # the gnomon
