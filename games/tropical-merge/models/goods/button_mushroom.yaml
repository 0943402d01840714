models:
  button_mushroom:
    - {use: _mushroom_moss, size: 0.62}
    - {use: _mushroom_stalk, size: [0.52, 0.36, 0.52]}
    - {shape: lathe, curved: true, points: [[0.15, -0.02], [0.28, 0.03], [0.26, 0.16], [0.15, 0.25], [0, 0.28]], sides: 18, turn: [-16, 0, -8], at: [0, 0.33, 0], color: "#84401a", color_to: "#d08848", gloss: 0.5}
