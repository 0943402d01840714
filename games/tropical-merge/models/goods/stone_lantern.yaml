models:
  stone_lantern:
    - {use: _lantern, turn: [0, 30, 0]}
    - {use: _nature_tuft, size: 0.24, at: [0.33, 0, 0.22]}
  _lantern:
    - {shape: box, size: [0.58, 0.11, 0.58], round: 0.03, at: [0, 0.055, 0], color: "#5d6b88", color_to: "#8d9cb8"}
    - {shape: lathe, curved: true, points: [[0.22, 0.1], [0.14, 0.2], [0.19, 0.32]], color: "#8d9cb8"}
    - {shape: box, size: [0.5, 0.08, 0.5], round: 0.03, at: [0, 0.34, 0], color: "#7785a3", color_to: "#b4c2d8"}
    - {shape: box, size: [0.34, 0.4, 0.34], at: [0, 0.57, 0], color: "#ffd92e", color_to: "#ff7a0a", glow: 1}  # flame
    - {shape: box, size: [0.08, 0.42, 0.08], at: [0.165, 0.58, 0.165], copies: 4, spin: [0, 90, 0], color: "#7785a3"}
    - {shape: lathe, points: [[0.43, 0.78], [0.46, 0.84], [0.26, 0.9], [0.08, 1.05]], sides: 4, smooth: false, color: "#5d6b88", color_to: "#b4c2d8"}  # roof
    - {size: 0.1, at: [0.31, 0.85, 0.31], copies: 4, spin: [0, 90, 0], color: "#98a8c4"}
    - {size: [0.16, 0.18, 0.16], at: [0, 1.11, 0], color: "#19b8a8", gloss: 0.6}
