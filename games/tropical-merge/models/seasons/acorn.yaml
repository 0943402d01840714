models:
  acorn:
    - {use: _autumn_leaf, size: 0.42, turn: [-30, 0, -42], at: [0.03, 0.46, -0.08]}
    - {use: _acorn_nut, size: 1.08, turn: [-16, 0, 16], at: [-0.05, 0.32, 0.08]}
  _acorn_nut:
    - {shape: lathe, curved: true, points: [[0, -0.3], [0.04, -0.26], [0.16, -0.17], [0.2, 0], [0.18, 0.12]], sides: 18, color: "#b85410", color_to: "#f5a338", gloss: 0.7}
    - {size: [0.46, 0.28, 0.46], at: [0, 0.12, 0], color: "#54290f", color_to: "#7f4620"}
    - {size: 0.1, at: [0, 0.08, 0.2], copies: 13, spin: [0, 27.7, 0], sides: 6, color: "#5f3015", color_to: "#9a5c2c"}
    - {size: 0.1, at: [0.04, 0.16, 0.165], copies: 11, spin: [0, 32.7, 0], sides: 6, color: "#5f3015", color_to: "#9a5c2c"}
    - {shape: tube, curved: true, points: [[0, 0.22, 0], [0.01, 0.32, 0], [0.06, 0.39, 0]], thickness: 0.065, sides: 6, color: "#54290f"}
