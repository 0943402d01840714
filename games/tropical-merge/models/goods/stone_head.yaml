models:
  stone_head:
    - {shape: lathe, curved: true, points: [[0.5, 0], [0.44, 0.07], [0, 0.1]], size: [1, 1, 0.85], color: "#2c9e33", color_to: "#6fd13c"}
    - {use: _moai, size: [1.14, 1.06, 1.05], turn: [-7, -20, 0], at: [0, 0.02, 0.02]}
    - {use: _nature_tuft, size: 0.28, at: [0.33, 0.04, 0.22], mirror: true}
    - {use: _hibiscus, size: 0.3, turn: [-25, 15, 0], at: [0.26, 1.06, 0.2]}
  _moai:
    - {shape: box, size: [0.68, 0.26, 0.46], round: 0.12, at: [0, 0.16, -0.03], color: "#5d6b88", color_to: "#8291ad"}  # shoulders
    - {shape: box, size: [0.5, 0.86, 0.42], round: 0.09, at: [0, 0.66, 0], color: "#7483a1", color_to: "#b4c2d8"}
    - {shape: box, size: [0.52, 0.3, 0.3], round: 0.08, at: [0, 0.35, 0.13], color: "#7d8caa", color_to: "#98a8c4"}  # jaw
    - {shape: box, size: [0.52, 0.1, 0.14], round: 0.04, at: [0, 0.94, 0.21], color: "#b4c2d8"}  # brow
    - {shape: box, size: [0.17, 0.17, 0.04], at: [0.135, 0.81, 0.2], mirror: true, color: "#39425c"}  # eye sockets
    - {size: [0.13, 0.08, 0.04], at: [0.14, 0.79, 0.22], mirror: true, color: "#ffffff", glow: 0.5}
    - {size: [0.075, 0.08, 0.03], at: [0.145, 0.79, 0.237], mirror: true, color: "#1c2133"}
    - {shape: cylinder, sides: 4, taper: 0.45, size: [0.27, 0.34, 0.2], turn: [-14, 0, 0], at: [0, 0.75, 0.27], color: "#a8b6ce", color_to: "#c2cee0"}  # nose
    - {shape: box, size: [0.32, 0.055, 0.09], round: 0.03, at: [0, 0.46, 0.29], copies: 2, step: [0, -0.09, 0], color: "#b4c2d8"}  # lips
    - {shape: box, size: [0.3, 0.04, 0.07], at: [0, 0.41, 0.29], color: "#39425c"}
    - {shape: box, size: [0.09, 0.42, 0.13], round: 0.04, at: [0.28, 0.72, 0], mirror: true, color: "#8291ad"}  # ears
