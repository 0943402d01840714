models:
  ice_harbour_ruin:
    - {use: _ice_harbour_ruin, turn: [0, -45, 0]}
  _ice_harbour_ruin:
    - {shape: box, size: [0.86, 0.04, 0.82], at: [0, 0.015, 0], round: 0.02, color: "#667078", gloss: 0}
    - {shape: box, size: [0.21, 0.17, 0.42], at: [-0.32, 0.09, -0.21], copies: 3, step: [0.225, -0.01, 0], turn: [0, 0, -4], color: "#8a9094", color_to: "#c4c8c4", gloss: 0}
    - {shape: box, size: [0.19, 0.17, 0.2], at: [-0.33, 0.08, 0.12], turn: [12, 10, 0], copies: 2, step: [0.03, -0.03, 0.22], color: "#8a9094", color_to: "#c4c8c4", gloss: 0}
    - {use: _broken_wall, size: [0.42, 0.46, 1], at: [-0.18, 0.15, -0.39]}
    - {use: _broken_front, size: [0.42, 0.42, 1], at: [-0.18, 0.15, -0.06]}
    - {shape: box, size: [0.4, 0.04, 0.11], at: [-0.04, 0.34, -0.35], turn: [0, 0, -48], copies: 3, step: [0.01, -0.015, 0.11], color: "#9a7466"}
    - {use: _building_drift, size: [0.8, 0.5, 0.9], at: [-0.33, 0.16, 0.12], color: "#c8ccc8"}
    - {use: _ice_harbour_anchor, size: 0.5, at: [0.31, 0.04, -0.1], turn: [-10, 45, -22], color: "#b08468"}
    - {use: _ferry_hull, size: [0.68, 0.11, 0.85], at: [0.1, 0.08, 0.24], turn: [15, 0, 18], color: "#a8927a"}
    - {use: _ferry_hull, size: [0.58, 0.115, 0.64], at: [0.1, 0.083, 0.24], turn: [15, 0, 18], color: "#3d352f"}
    - {use: _litter}
