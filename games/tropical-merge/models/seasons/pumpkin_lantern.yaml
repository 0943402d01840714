models:
  pumpkin_lantern:
    - {use: _pumpkin_lantern_body, size: [0.98, 1, 0.9], turn: [-20, 0, 0], at: [0, 0.38, 0]}
  _pumpkin_lantern_body:
    - {size: [0.36, 0.68, 0.5], at: [0, 0, 0.21], copies: 10, spin: [0, 36, 0], color: "#e04a00", color_to: "#ff9a1a", gloss: 0.45}
    - {shape: slab, points: [[0.04, 0.01], [0.3, 0.01], [0.17, 0.24]], thickness: 0.14, round: 0, at: [0, 0, 0.39], mirror: true, color: "#5a1a00"}
    - {shape: slab, points: [[0.095, 0.04], [0.245, 0.04], [0.17, 0.175]], thickness: 0.02, round: 0, at: [0, 0, 0.46], mirror: true, color: "#fff04a", glow: 1}
    - {shape: slab, points: [[-0.32, -0.04], [0, -0.08], [0.32, -0.04], [0.23, -0.21], [0.09, -0.27], [-0.09, -0.27], [-0.23, -0.21]], thickness: 0.16, round: 0, at: [0, 0, 0.385], color: "#5a1a00"}
    - {shape: slab, points: [[-0.26, -0.08], [-0.15, -0.095], [-0.14, -0.15], [-0.06, -0.15], [-0.05, -0.11], [0.05, -0.11], [0.06, -0.15], [0.14, -0.15], [0.15, -0.095], [0.26, -0.08], [0.2, -0.19], [0.08, -0.24], [-0.08, -0.24], [-0.2, -0.19]], thickness: 0.02, round: 0, at: [0, 0, 0.465], color: "#ffe22e", glow: 1}
    - {shape: tube, curved: true, points: [[0, 0.26, 0], [0.01, 0.42, 0], [0.1, 0.52, 0]], thickness: [0.18, 0.1, 0.09], sides: 7, color: "#23701f", color_to: "#58a524"}
    - {use: _nature_leaf, size: 0.32, turn: [-20, 0, 68], at: [-0.02, 0.35, 0.04]}
