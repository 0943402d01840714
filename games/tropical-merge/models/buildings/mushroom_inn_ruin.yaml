models:
  mushroom_inn_ruin:
    - {use: _mushroom_inn_ruin, turn: [0, -45, 0]}
  _mushroom_inn_torn_cap:
    - {use: _mushroom_inn_dome, color: "#94756a"}
    - {use: _mushroom_inn_spots, color: "#cfc0a6"}
    - {use: _building_hole, size: 0.3, at: [0.2, 0.33, 0.2], turn: [-52, 45, 0]}
    - {use: _building_crack, size: [0.2, 0.24, 0.2], at: [0.2, 0.13, 0.41], turn: [-20, 26, 180]}
  _mushroom_inn_ruin:
    - {use: _broken_tower, size: [0.62, 0.68, 0.62], turn: [0, 8, 0]}
    - {use: _mushroom_inn_torn_cap, size: 0.85, at: [0.09, 0.47, -0.1], turn: [0, 45, -30]}
    - {use: _stump, size: [0.04, 0.46, 0.04], at: [-0.3, 0, 0.3], turn: [0, 45, 12]}
    - {shape: box, size: [0.15, 0.15, 0.025], at: [-0.35, 0.33, 0.38], turn: [0, 45, 30], color: "#7c8580"}
    - {use: _mushroom_inn_sprout, size: 0.19, at: [0.38, 0, 0.1], turn: [20, 0, -20], color: "#8c8078"}
    - {use: _litter}
