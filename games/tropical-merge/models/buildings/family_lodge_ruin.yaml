models:
  family_lodge_ruin:
    - {use: _family_lodge_ruin, turn: [0, -45, 0]}
  _family_lodge_ruin:
    - {use: _broken_deck, size: [0.9, 1, 0.9], at: [0, 0.1, 0]}
    - {use: _broken_wall, size: [0.7, 0.68, 1], at: [0, 0.08, -0.35]}
    - {use: _broken_wall, size: [0.58, 0.66, 1], at: [-0.34, 0.08, -0.07], turn: [0, -90, 0]}
    - {use: _broken_wall, size: [0.58, 0.3, 1], at: [0.35, 0.08, -0.07], turn: [0, 90, 0]}
    - {use: _gable, size: [0.6, 0.6, 0.42], at: [0.04, 0.26, -0.07], turn: [10, 12, -20], color: "#8f6c5c"}
    - {use: _broken_front, size: [0.7, 0.5, 1], at: [0, 0.08, 0.24]}
    - {use: _stump, size: [0.13, 0.62, 0.13], at: [0.22, 0.08, -0.34], color: "#bdb6aa"}  # the chimney
    - {use: _litter, size: 1.15}
