models:
  wool_mill_ruin:
    - {use: _wool_mill_ruin, turn: [0, -45, 0]}
  _wool_mill_ruin:
    - {shape: box, size: [0.82, 0.05, 0.8], at: [0, 0.025, 0], color: "#6f6962", color_to: "#99938a", gloss: 0}
    - {shape: slab, points: [[-0.27, 0], [0.27, 0], [0.27, 0.3], [0.17, 0.38], [0.15, 0.52], [0.05, 0.54], [0, 0.76], [-0.27, 0.54]], thickness: 0.05, at: [-0.08, 0.04, 0.19], round: 0, color: "#8a685c", color_to: "#b8988a"}
    - {use: _building_boarded_door, size: [0.22, 0.3, 0.8], at: [-0.1, 0.05, 0.19]}
    - {shape: ball, size: [0.13, 0.13, 0.03], at: [-0.15, 0.52, 0.215], color: "#3d352f"}
    - {use: _broken_wall, size: [0.54, 0.6, 1], at: [-0.08, 0.04, -0.35]}
    - {use: _broken_wall, size: [0.54, 0.4, 1], at: [0.17, 0.04, -0.08], turn: [0, 90, 0]}
    - {shape: box, size: [0.42, 0.04, 0.12], at: [-0.24, 0.68, 0.18], turn: [0, 0, 40], copies: 3, step: [0, -0.03, -0.13], color: "#8a948e"}
    - {shape: tube, points: [[-0.08, 0.78, 0.2], [-0.04, 0.5, -0.38]], thickness: 0.045, sides: 6, color: "#75624f"}
    - {use: _wool_mill_wheel, size: 0.52, at: [0.31, 0.26, -0.1], turn: [-22, 80, 15], color: "#b8a68c"}
    - {use: _weavers_hut_yarn, size: 0.22, at: [0.24, 0.15, 0.3], turn: [0, 45, 0], color: "#8f8294"}
    - {use: _litter}
