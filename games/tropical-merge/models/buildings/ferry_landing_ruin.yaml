models:
  ferry_landing_ruin:
    - {use: _ferry_landing_ruin, turn: [0, -45, 0]}
  _ferry_wreck:
    - {use: _ferry_hull, size: [1, 0.13, 1], at: [0, 0.055, 0], color: "#9a7466"}
    - {use: _ferry_hull, size: [1.05, 0.025, 1.08], at: [0, 0.12, 0], color: "#cfc0a6"}
    - {use: _ferry_hull, size: [0.9, 0.03, 0.8], at: [0, 0.122, 0], color: "#4d433a"}
    - {use: _stump, size: [0.3, 0.27, 0.17], at: [-0.05, 0, 0], color: "#e6dcc4"}
    - {shape: ball, size: [0.065, 0.065, 0.02], at: [-0.02, 0.185, 0.087], copies: 2, step: [0.08, 0, 0], color: "#3d352f"}
    - {shape: cylinder, size: [0.09, 0.18, 0.09], at: [0.04, 0.32, 0], turn: [0, 0, -25], color: "#9a7466", color_to: "#5a4a42"}
    - {use: _ferry_wheel, size: 0.23, at: [-0.17, 0.13, 0.16], turn: [10, 0, 0], color: "#b89c68"}
  _ferry_landing_ruin:
    - {shape: box, size: [0.88, 0.04, 0.8], at: [0, 0.015, 0.02], round: 0.02, color: "#6f7668", gloss: 0}
    - {use: _broken_deck, size: [0.84, 1, 0.42], at: [0, 0.22, -0.2], turn: [0, 0, -8]}
    - {use: _stump, size: [0.07, 0.3, 0.07], at: [0.4, 0, 0], turn: [0, 0, -6], mirror: true, copies: 2, step: [0, 0, -0.38]}
    - {use: _broken_wall, size: [0.38, 0.32, 1], at: [-0.2, 0.24, -0.38]}
    - {use: _broken_front, size: [0.38, 0.4, 1], at: [-0.2, 0.24, -0.1]}
    - {shape: box, size: [0.36, 0.04, 0.1], at: [0, 0.4, -0.36], turn: [0, 0, -52], copies: 3, step: [0.01, -0.015, 0.1], color: "#857888"}
    - {shape: tube, points: [[0.36, 0.15, -0.37], [0.39, 0.52, -0.37], [0.42, 0.58, -0.28], [0.42, 0.5, -0.22]], thickness: 0.04, sides: 6, color: "#75624f"}
    - {use: _ferry_wreck, size: 1.2, at: [0.03, 0.07, 0.24], turn: [-4, 10, 12]}
    - {use: _litter}
