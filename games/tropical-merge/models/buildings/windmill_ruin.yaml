models:
  windmill_ruin:
    - {use: _windmill_ruin, turn: [0, -45, 0]}
  _bare_sail:
    - {shape: box, size: [0.04, 0.5, 0.035], at: [0, 0.25, 0], color: "#75624f"}
    - {shape: box, size: [0.17, 0.03, 0.025], at: [0.07, 0.2, 0], copies: 3, step: [0, 0.11, 0], color: "#a8927a"}
    - {shape: box, size: [0.03, 0.24, 0.025], at: [0.15, 0.29, 0], color: "#a8927a"}
  _windmill_ruin:
    - {use: _broken_tower, size: [0.66, 0.7, 0.66]}
    - {use: _bare_sail, at: [0.08, 0.46, 0.36], turn: [0, 20, 35]}
    - {use: _bare_sail, size: 0.7, at: [0.08, 0.46, 0.36], turn: [0, 20, -75]}
    - {shape: ball, size: 0.12, at: [0.08, 0.46, 0.35], color: "#75624f"}
    - {use: _bare_sail, at: [0.48, 0.02, 0.25], turn: [-60, 15, 0]}
    - {use: _litter}
