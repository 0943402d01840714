models:
  mushroom_cluster:
    - {use: _mushroom_moss, size: 0.9}
    - {use: _mushroom_orange, size: 1.12, turn: [-4, 0, -3], at: [0, 0, -0.1]}
    - {use: _mushroom_orange, size: 0.8, turn: [0, 0, 24], at: [-0.09, 0.02, 0.05]}
    - {use: _mushroom_orange, size: 0.72, turn: [0, 0, -26], at: [0.11, 0.02, 0.07]}
    - {use: _mushroom_orange, size: [0.55, 0.42, 0.55], turn: [5, 0, 0], at: [0, 0.04, 0.24]}
  _mushroom_orange:
    - {use: _mushroom_stalk, size: [0.32, 0.62, 0.32]}
    - {use: _mushroom_cap, size: [0.48, 0.56, 0.48], turn: [-10, 0, 0], at: [0, 0.58, 0], color: "#ff8410"}
    - {use: _mushroom_spots, size: [0.48, 0.56, 0.48], turn: [-10, 0, 0], at: [0, 0.58, 0], color: "#ffee80"}
