models:
  coral_nursery_ruin:
    - {use: _coral_nursery_ruin, turn: [0, -30, 0]}
  _coral_nursery_ruin:
    - {shape: box, size: [0.8, 0.14, 0.66], at: [0, 0.07, -0.04], round: 0.03, color: "#6f7670", color_to: "#a4a89c", gloss: 0}
    - {shape: box, size: [0.68, 0.02, 0.54], at: [0, 0.137, -0.04], round: 0.01, color: "#574d42", gloss: 0}
    - {use: _building_crack, size: [0.24, 0.14, 0.2], at: [0.12, 0.072, 0.265]}
    - {shape: slab, points: [[-0.34, 0], [0.34, 0], [0.34, 0.3], [0.2, 0.16], [0.1, 0.38], [-0.03, 0.26], [-0.12, 0.52], [-0.22, 0.4], [-0.34, 0.46]], thickness: 0.02, at: [0, 0.13, -0.32], round: 0, color: "#7c8a8c", color_to: "#b4c0c0"}  # broken glass
    - {use: _coral_nursery_rib, size: [1, 0.85, 1], at: [0, 0.12, -0.32], mirror: true, color: "#b8a68c"}
    - {use: _coral_nursery_rib, size: [1, 0.8, 1], at: [0, 0.1, -0.13], turn: [0, 0, -7], copies: 2, step: [0, -0.03, 0.19], color: "#b8a68c"}
    - {use: _stump, size: [0.05, 0.3, 0.05], at: [0.35, 0.12, -0.13], turn: [0, 0, -12], copies: 2, step: [0, -0.08, 0.19]}
    - {use: _coral_nursery_coral, size: 0.42, at: [0.02, 0.12, 0.12], turn: [0, 20, -18], color: "#b09890"}
    - {use: _coral_nursery_pot, size: 0.16, at: [-0.14, 0.07, 0.4], turn: [0, 20, 75], color: "#9a7466"}
    - {use: _litter, size: 1.08, turn: [0, 10, 0]}
