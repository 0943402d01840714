models:
  stone_pillar:
    - {shape: box, size: [0.6, 0.13, 0.6], round: 0.03, turn: [0, 38, 0], at: [0, 0.065, 0], color: "#5d6b88", color_to: "#8d9cb8"}
    - {shape: ring, size: 0.52, thickness: 0.18, at: [0, 0.17, 0], copies: 2, step: [0, 0.64, 0], color: "#a8b6ce"}
    - {shape: cylinder, size: [0.32, 0.7, 0.32], at: [0, 0.5, 0], color: "#5d6b88"}
    - {shape: cylinder, size: [0.1, 0.66, 0.1], at: [0, 0.5, 0.155], copies: 10, spin: [0, 36, 0], sides: 8, color: "#98a8c4", color_to: "#cdd7e8"}  # fluting
    - {shape: box, size: [0.5, 0.12, 0.5], round: 0.03, turn: [0, 38, 0], at: [0, 0.9, 0], color: "#7785a3", color_to: "#b4c2d8"}
    - {shape: tube, curved: true, points: [[-0.26, 0.13, 0.15], [-0.1, 0.28, 0.22], [0.1, 0.42, 0.2], [0.22, 0.55, 0.03], [0.15, 0.66, -0.15]], thickness: 0.05, sides: 6, color: "#239a36"}  # vine
    - {use: _nature_leaf, size: 0.19, turn: [0, 0, 25], at: [-0.12, 0.27, 0.25], copies: 2, step: [0.2, 0.14, 0]}
    - {use: _nature_leaf, size: 0.2, turn: [0, 0, -65], at: [0.19, 0.5, 0.12]}
