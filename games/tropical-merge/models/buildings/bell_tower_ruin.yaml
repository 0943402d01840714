models:
  bell_tower_ruin:
    - {use: _bell_tower_ruin, turn: [0, -20, 0]}
  _bell_tower_ruin:
    - {shape: box, size: [0.68, 0.07, 0.64], at: [0, 0.035, 0], color: "#6f6962", color_to: "#99938a", gloss: 0}
    - {shape: cylinder, size: [0.72, 0.42, 0.64], at: [0, 0.27, 0], sides: 4, taper: 0.88, smooth: false, color: "#80857a", color_to: "#bcbca8", gloss: 0}
    - {use: _building_hole, size: [0.4, 0.34, 0.1], at: [0, 0.48, 0], turn: [-90, 0, 0]}
    - {use: _building_boarded_door, size: [0.19, 0.26, 0.8], at: [-0.07, 0.07, 0.205]}
    - {use: _building_crack, size: [0.18, 0.24, 0.1], at: [0.11, 0.36, 0.202], turn: [-3, 0, 0]}
    - {use: _stump, size: [0.07, 0.46, 0.07], at: [-0.19, 0.46, 0.16], turn: [0, 0, 4], copies: 2, step: [0, 0, -0.32]}
    - {use: _stump, size: [0.07, 0.3, 0.07], at: [0.19, 0.46, -0.16], turn: [0, 0, -8]}
    - {use: _stump, size: [0.07, 0.14, 0.07], at: [0.19, 0.46, 0.16]}
    - {shape: box, size: [0.54, 0.05, 0.06], at: [0, 0.81, -0.16], turn: [0, 0, -18], color: "#a8927a"}
    - {use: _bell_tower_bell, size: 0.32, at: [0.24, 0.12, 0.36], turn: [-10, 10, -32], color: "#9a8454"}
    - {use: _bell_tower_spire, size: [0.7, 0.85, 0.85], at: [-0.08, 0.84, 0], turn: [0, 0, -20], color: "#9a7466"}
    - {use: _litter, turn: [0, -25, 0]}
