models:
  stilt_house_ruin:
    - {use: _stilt_house_ruin, turn: [0, -45, 0]}
  _stilt_house_ruin:
    - {use: _stump, size: [0.08, 0.4, 0.08], at: [-0.29, 0, 0.29]}
    - {use: _stump, size: [0.08, 0.44, 0.08], at: [-0.29, 0, -0.29]}
    - {use: _stump, size: [0.08, 0.24, 0.08], at: [0.29, 0, 0.29]}
    - {use: _stump, size: [0.08, 0.28, 0.08], at: [0.29, 0, -0.29]}
    - {use: _broken_deck, size: [0.74, 1, 0.74], at: [0, 0.35, 0], turn: [0, 0, -14]}
    - {use: _broken_wall, size: [0.5, 0.42, 1], at: [0, 0.33, -0.28], turn: [0, 0, -12]}
    - {use: _broken_wall, size: [0.46, 0.4, 1], at: [-0.24, 0.38, -0.05], turn: [8, -90, 0]}
    - {use: _broken_front, size: [0.46, 0.38, 1], at: [-0.02, 0.35, 0.18], turn: [0, 0, -12]}
    - {use: _gable, size: [0.45, 0.4, 0.36], at: [0.2, 0.33, -0.07], turn: [10, 15, -25], color: "#74847f"}
    - {shape: tube, points: [[-0.16, 0, 0.52], [-0.18, 0.3, 0.38]], thickness: 0.04, sides: 8, copies: 2, step: [0.18, 0, 0], color: "#a8927a"}  # a ladder
    - {shape: box, size: [0.2, 0.03, 0.04], at: [-0.08, 0.12, 0.465], turn: [0, 0, 15], color: "#cfc0a6"}
    - {use: _litter}
