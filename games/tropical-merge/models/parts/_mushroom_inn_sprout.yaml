models:
  _mushroom_inn_sprout:
    - {shape: cylinder, size: [0.42, 0.7, 0.42], at: [0, 0.35, 0], taper: 0.75, color: "#fff0c8", glow: 0.3}
    - {use: _mushroom_inn_dome, at: [0, 0.65, 0], color: "#a04ae8"}
    - {use: _mushroom_inn_spots, at: [0, 0.65, 0]}
