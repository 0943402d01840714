models:
  toadstool:
    - {use: _mushroom_moss, size: 0.7}
    - {use: _mushroom_stalk, size: [0.55, 0.52, 0.55]}
    - {shape: cylinder, size: [0.33, 0.08, 0.33], taper: 0.6, at: [0, 0.3, 0], color: "#ffffff", glow: 0.3}  # skirt
    - {use: _mushroom_cap, size: 0.74, turn: [-16, 0, 8], at: [0, 0.48, 0]}
    - {use: _mushroom_spots, size: 0.74, turn: [-16, 0, 8], at: [0, 0.48, 0]}
