models:
  bouquet:
    - {use: _bouquet, size: [1.12, 1.02, 1.05], turn: [-4, 0, -10], at: [-0.1, 0.02, 0.04]}
  _bouquet:
    - {shape: lathe, points: [[0.17, 0], [0.08, 0.2], [0.34, 0.62]], sides: 9, smooth: false, color: "#0f96c9", color_to: "#5cdcf0"}  # paper
    - {size: [0.62, 0.4, 0.56], at: [0, 0.68, 0], color: "#168a3a"}
    - {use: _nature_leaf, size: 0.5, turn: [-10, 0, 72], at: [0, 0.62, 0], mirror: true}
    - {use: _nature_leaf, size: 0.52, turn: [-10, 0, 32], at: [0, 0.68, -0.06], mirror: true}
    - {use: _purple, size: 0.33, turn: [-35, -25, 0], at: [-0.26, 0.82, 0.12]}
    - {use: _orange, size: 0.33, turn: [-35, 25, 0], at: [0.26, 0.82, 0.12]}
    - {use: _nature_pink, size: 0.34, turn: [-45, 0, 0], at: [0, 0.99, -0.04]}
    - {use: _nature_white, size: 0.28, turn: [-15, 15, 0], at: [0.18, 0.62, 0.3]}
    - {use: _nature_pink, size: 0.28, turn: [-15, -15, 20], at: [-0.18, 0.62, 0.3]}
    - {use: _hibiscus, size: 0.36, turn: [-30, 0, 0], at: [0, 0.81, 0.26]}
    - {size: [0.22, 0.14, 0.09], turn: [0, 0, 20], at: [0.12, 0.26, 0.14], mirror: true, color: "#f52f63", gloss: 0.5}  # bow
    - {size: [0.08, 0.2, 0.05], turn: [-20, 0, 28], at: [0.07, 0.13, 0.17], mirror: true, color: "#d91e52"}
    - {size: 0.1, at: [0, 0.23, 0.18], color: "#ff5c85"}
