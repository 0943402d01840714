models:
  turtle_statue:
    - {use: _turtle, turn: [0, -50, 0]}
  _turtle:
    - {shape: cylinder, size: [0.86, 0.12, 0.86], at: [0, 0.06, 0], sides: 8, smooth: false, color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: cylinder, size: [0.7, 0.1, 0.7], at: [0, 0.17, 0], sides: 8, smooth: false, color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: ball, size: [0.54, 0.46, 0.6], at: [0, 0.37, -0.05], color: "#0a7f88", color_to: "#22c8b8", gloss: 0.5}
    - {shape: ring, size: [0.6, 0.6, 0.66], at: [0, 0.34, -0.05], thickness: 0.12, color: "#ffd230", gloss: 0.6}
    - {shape: cylinder, size: [0.18, 0.04, 0.18], at: [0, 0.59, -0.05], sides: 6, color: "#ffd230"}  # plates
    - {use: _plates, size: [1, 1, 1.1], at: [0, 0, -0.05]}
    - {shape: ball, size: [0.27, 0.26, 0.3], at: [0, 0.5, 0.34], color: "#4fc8a0", color_to: "#9af0c8", gloss: 0.4}
    - {shape: ball, size: 0.065, at: [0.11, 0.56, 0.41], mirror: true, color: "#14303a", gloss: 1}
    - {shape: ball, size: [0.34, 0.09, 0.17], at: [0.29, 0.27, 0.18], turn: [0, -25, -12], mirror: true, color: "#6fdcb0"}
    - {shape: ball, size: [0.2, 0.08, 0.14], at: [0.24, 0.26, -0.28], turn: [0, 35, 0], mirror: true, color: "#6fdcb0"}
  _plates:
    - {shape: cylinder, size: [0.14, 0.04, 0.13], at: [0, 0.515, 0.195], sides: 6, turn: [48, 0, 0], copies: 6, spin: [0, 60, 0], color: "#ffd230"}
