models:
  maple_tree:
    - {shape: lathe, curved: true, points: [[0.15, 0], [0.085, 0.14], [0.07, 0.65]], sides: 8, color: "#5a3018", color_to: "#8f5226"}
    - {use: _maple_tree_puff, size: [0.52, 0.52, 0.48], at: [0, 1.02, -0.03]}
    - {use: _maple_tree_puff, size: [0.44, 0.42, 0.42], at: [0.23, 0.74, 0], mirror: true}
    - {use: _maple_tree_puff, size: [0.42, 0.38, 0.38], at: [0, 0.72, 0.16]}
    - {use: _autumn_leaf, size: 0.2, turn: [-32, 0, 20], at: [0.02, 0.74, 0.39], color: "#ffc81f"}
    - {use: _autumn_leaf, size: 0.18, turn: [-32, 0, -30], at: [0.24, 0.8, 0.24], copies: 2, step: [-0.33, 0.26, 0.01], color: "#ffc81f"}
    - {use: _autumn_leaf, size: 0.2, turn: [-25, 0, -60], at: [0.17, 1.08, 0.02], copies: 2, step: [0.17, -0.34, 0.08], mirror: true}
    - {use: _autumn_leaf, size: 0.17, turn: [-85, 0, 40], at: [0.26, 0.02, 0.14], copies: 3, spin: [0, -75, 0]}
  _maple_tree_puff:
    - {color: "#c41f14", color_to: "#ff8a1c"}
