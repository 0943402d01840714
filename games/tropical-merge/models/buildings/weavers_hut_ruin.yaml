models:
  weavers_hut_ruin:
    - {use: _weavers_hut_ruin, turn: [0, -45, 0]}
  _weavers_hut_ruin:
    - {use: _broken_deck, size: [0.86, 1, 0.82], at: [0, 0.09, 0]}
    - {use: _weavers_hut_walls, size: [0.95, 0.62, 0.95], at: [-0.1, 0.06, -0.06], color: "#a8927a"}
    - {shape: cylinder, size: [0.48, 0.02, 0.48], at: [-0.1, 0.35, -0.06], color: "#3d352f"}
    - {use: _building_boarded_door, size: [0.2, 0.26, 1], at: [-0.1, 0.08, 0.22]}
    - {use: _weavers_hut_torn_roof, at: [-0.16, 0.43, -0.04], turn: [0, 45, 20]}
    - {use: _weavers_hut_frame, at: [0.36, 0.06, -0.02], turn: [-8, 68, -12], color: "#b8a68c"}
    - {shape: slab, points: [[-0.15, 0.32], [0.14, 0.3], [0.12, 0.2], [0.05, 0.24], [0, 0.1], [-0.06, 0.18], [-0.14, 0.08]], thickness: 0.05, round: 0, at: [0.37, 0.06, -0.02], turn: [-8, 68, -12], color: "#9a7478"}  # a rag on the loom
    - {use: _weavers_hut_yarn, size: 0.15, at: [0.24, 0.14, 0.3], color: "#857888"}
    - {use: _litter}
  _weavers_hut_torn_roof:
    - {shape: tube, points: [[0.3, -0.02, 0], [-0.04, 0.46, 0]], thickness: 0.035, sides: 6, copies: 7, spin: [0, 51.4, 0], color: "#75624f", color_to: "#cfc0a6"}
    - {shape: ball, size: [0.14, 0.3, 0.06], at: [0, 0.06, 0.28], turn: [-38, 0, 0], copies: 10, spin: [0, -24, 0], sides: 8, color: "#7c7854", color_to: "#a8a078", gloss: 0}
    - {shape: ball, size: [0.12, 0.24, 0.06], at: [-0.16, 0.23, 0.06], turn: [-38, -70, 0], copies: 5, spin: [0, -34, 0], sides: 8, color: "#8a8660", color_to: "#b8ae88", gloss: 0}
