models:
  lantern_tower_ruin:
    - {use: _lantern_tower_ruin, turn: [0, -45, 0]}
  _lantern_tower_cage:
    - {shape: box, size: [0.46, 0.05, 0.46], color: "#9a7466"}
    - {use: _building_hole, size: [0.36, 0.36, 0.22], turn: [-90, 0, 0]}
    - {shape: tube, points: [[0.12, 0.02, 0], [0.19, 0.1, 0], [0.21, 0.2, 0], [0.18, 0.31, 0], [0.09, 0.39, 0]], curved: true, thickness: 0.028, sides: 6, copies: 6, spin: [0, 60, 0], color: "#9a7466"}
    - {shape: cylinder, size: [0.22, 0.05, 0.22], at: [0, 0.4, 0], color: "#9a7466"}
    - {shape: ring, size: 0.12, at: [0, 0.46, 0], thickness: 0.22, turn: [90, 45, 0], color: "#75624f"}
    - {shape: ball, size: [0.4, 0.39, 0.4], at: [0, 0.2, 0], sides: 12, smooth: false, color: "#c2b088", color_to: "#e6dab8", gloss: 0}
    - {use: _building_crack, size: [0.17, 0.22, 0.3], at: [0.07, 0.24, 0.14], turn: [-14, 24, 0]}
  _lantern_tower_ruin:
    - {use: _lantern_tower_legs, size: [1, 0.78, 1], turn: [0, 0, 4], color: "#94806a"}
    - {use: _lantern_tower_cage, at: [-0.04, 0.47, 0.02], turn: [0, 0, 17]}
    - {use: _stump, size: [0.06, 0.3, 0.06], at: [0.17, 0.44, -0.17], turn: [0, 0, -18]}
    - {use: _lantern_tower_roof, size: 0.65, at: [0.37, 0.11, -0.04], turn: [0, 0, -38], color: "#7c8580"}
    - {use: _litter}
