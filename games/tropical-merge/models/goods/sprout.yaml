models:
  sprout:
    - {use: _sprout, size: 1.15}
  _sprout:
    - {shape: lathe, curved: true, points: [[0.28, 0], [0.21, 0.09], [0, 0.15]], color: "#63341a", color_to: "#955628"}
    - {size: [0.11, 0.08, 0.1], at: [0.1, 0.04, 0.23], copies: 5, spin: [0, 77, 0], sides: 8, color: "#7c4520"}  # clods
    - {shape: tube, curved: true, points: [[0, 0.1, 0], [-0.025, 0.26, 0], [0, 0.42, 0]], thickness: [0.09, 0.07], sides: 8, color: "#3fae30", color_to: "#7fdc3c"}
    - {use: _nature_leaf, size: [0.48, 0.42, 0.5], turn: [-25, 0, -55], at: [-0.01, 0.38, 0]}
    - {use: _nature_leaf, size: [0.42, 0.37, 0.5], turn: [-25, 0, 62], at: [0, 0.37, 0]}
