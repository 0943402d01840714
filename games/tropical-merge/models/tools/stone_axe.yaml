models:
  stone_axe:
    - {use: _stone_axe_body, size: 1.08, turn: [-22, 0, -32], at: [-0.14, 0.06, 0.12]}
  _stone_axe_body:
    - {shape: tube, curved: true, points: [[0, 0, 0], [0.02, 0.3, 0], [0, 0.68, 0]], thickness: [0.12, 0.1, 0.11], sides: 8, color: "#743a16", color_to: "#a85a21"}
    - {shape: slab, points: [[0.17, 0.04], [0.05, 0.09], [-0.12, 0.11], [-0.3, 0.2], [-0.36, 0.02], [-0.31, -0.19], [-0.12, -0.11], [0.05, -0.09], [0.17, -0.04]], thickness: 0.04, round: 0.07, smooth: false, at: [0, 0.5, 0], color: "#5f6b85", color_to: "#a8b3c7"}
    - {shape: box, size: [0.05, 0.28, 0.2], round: 0.025, turn: [0, 0, 32], at: [0, 0.5, 0], mirror: true, color: "#58b52c"}  # vine lashing
