models:
  tiki_totem:
    - {use: _tiki, size: [1, 0.92, 1]}
    - {use: _plumes, size: [1, 0.76, 1], turn: [-12, 0, 0], at: [0, 0.85, -0.02]}
  _tiki:
    - {shape: lathe, points: [[0.4, 0], [0.41, 0.07], [0.36, 0.12]], color: "#5f3015", color_to: "#84451c"}
    - {shape: lathe, curved: true, points: [[0.29, 0.1], [0.33, 0.35], [0.32, 0.7], [0.31, 0.93]], sides: 18, color: "#b85f1f", color_to: "#eb9c42"}
    - {shape: ring, size: 0.7, thickness: 0.13, at: [0, 0.92, 0], sides: 18, color: "#12b8b0"}  # headband
    - {size: 0.1, at: [0, 0.93, 0.335], copies: 9, spin: [0, 40, 0], sides: 8, color: "#ffd22e", gloss: 0.6}
    - {size: [0.28, 0.26, 0.14], at: [0.145, 0.69, 0.275], turn: [0, 24, 0], mirror: true, color: "#45200e"}  # eye sockets
    - {size: [0.19, 0.17, 0.12], at: [0.15, 0.695, 0.32], turn: [0, 24, 0], mirror: true, color: "#2effd0", glow: 1}
    - {size: 0.08, at: [0.15, 0.71, 0.365], mirror: true, sides: 8, color: "#ffffff", glow: 1}
    - {shape: cone, size: [0.2, 0.24, 0.17], at: [0, 0.63, 0.35], color: "#d97f2c", color_to: "#f0ab52"}  # nose
    - {shape: slab, curved: true, points: [[-0.28, 0.5], [0, 0.47], [0.28, 0.5], [0.24, 0.27], [0, 0.16], [-0.24, 0.27]], thickness: 0.16, round: 0.02, at: [0, 0, 0.26], color: "#e6352e", color_to: "#ff5a3c"}  # grin
    - {shape: slab, curved: true, points: [[-0.22, 0.44], [0, 0.42], [0.22, 0.44], [0.18, 0.29], [0, 0.215], [-0.18, 0.29]], thickness: 0.04, round: 0, at: [0, 0, 0.345], color: "#3a130c"}
    - {shape: box, size: [0.085, 0.08, 0.03], at: [-0.138, 0.39, 0.365], copies: 4, step: [0.092, 0, 0], color: "#fffaf0", glow: 0.6}  # teeth
    - {size: [0.2, 0.09, 0.04], at: [0, 0.265, 0.365], color: "#ff7d96"}  # tongue
    - {shape: box, size: [0.14, 0.3, 0.15], round: 0.06, at: [0.36, 0.64, 0.04], mirror: true, color: "#8f4717", color_to: "#c4762e"}  # ears
    - {shape: ring, size: 0.19, thickness: 0.3, turn: [80, 0, 0], at: [0.39, 0.46, 0.08], mirror: true, color: "#ffc61f", gloss: 0.7}
  _plumes:
    - {use: _nature_leaf, size: 0.52, turn: [0, 0, 72], copies: 5, spin: [0, 0, -36]}
    - {size: [0.15, 0.4, 0.06], turn: [0, 0, 54], at: [-0.194, 0.141, 0.06], copies: 4, spin: [0, 0, -36], color: "#f02d2d", color_to: "#ffa51f"}
