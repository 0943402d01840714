models:
  coconut_drink:
    - {use: _coconut_drink, size: 1.15}
  _nature_parasol:
    - {shape: cylinder, size: [0.035, 0.5, 0.035], at: [0, 0.25, 0], sides: 6, color: "#c47c30"}
    - {shape: cone, size: [0.5, 0.15, 0.5], at: [0, 0.5, 0], sides: 8, smooth: false, color: "#ff3d8b", color_to: "#ff8fbd"}
    - {shape: tube, points: [[0, 0.575, 0], [0.096, 0.428, 0.231]], thickness: 0.028, sides: 5, copies: 8, spin: [0, 45, 0], color: "#ffe23d"}  # ribs
  _coconut_drink:
    - {shape: lathe, curved: true, points: [[0.12, 0], [0.28, 0.1], [0.33, 0.28], [0.27, 0.48]], sides: 18, color: "#5f3015", color_to: "#ab642c"}
    - {shape: ring, size: 0.54, thickness: 0.14, at: [0, 0.485, 0], sides: 18, color: "#ffffff", glow: 0.25}
    - {size: [0.44, 0.04, 0.44], at: [0, 0.49, 0], color: "#ffb02e", gloss: 0.5}  # juice
    - {shape: tube, points: [[0.06, 0.48, 0], [0.14, 0.8, 0], [0.18, 0.86, 0], [0.36, 0.9, 0]], thickness: 0.07, sides: 8, color: "#12b8d6", gloss: 0.5}  # straw
    - {use: _nature_parasol, size: 0.88, turn: [-8, 0, 26], at: [-0.03, 0.42, -0.04]}
    - {use: _nature_leaf, size: 0.26, turn: [-15, 0, -110], at: [0.2, 0.4, 0.24]}
    - {use: _hibiscus, size: 0.3, turn: [-20, 25, 0], at: [0.19, 0.4, 0.27]}
