models:
  fruit_basket:
    - {shape: lathe, points: [[0.28, 0], [0.41, 0.34]], color: "#6e3812"}
    - {use: _weave, size: [0.84, 1, 0.84], at: [0, 0.055, 0]}
    - {use: _weave, size: [0.96, 1, 0.96], turn: [0, 18, 0], at: [0, 0.15, 0]}
    - {use: _weave, size: [1.06, 1, 1.06], at: [0, 0.245, 0]}
    - {size: [0.21, 0.1, 0.11], turn: [0, 0, 24], at: [0, 0.345, 0.41], copies: 18, spin: [0, 20, 0], sides: 8, color: "#8f4816", color_to: "#cf8232"}  # plaited rim
    - {use: _nature_pineapple, size: 0.98, turn: [0, 0, 10], at: [-0.13, 0.56, -0.16]}
    - {use: _banana, size: 0.62, turn: [-10, 0, -6], at: [0.38, 0.76, -0.14], copies: 2, step: [0.04, -0.06, 0.12]}
    - {size: [0.28, 0.26, 0.28], at: [-0.23, 0.46, 0.14], color: "#d9142e", color_to: "#ff4a3d", gloss: 0.7}  # apple
    - {use: _nature_leaf, size: 0.15, turn: [-20, 0, 45], at: [-0.23, 0.58, 0.16]}
    - {size: 0.25, at: [0.01, 0.43, 0.24], color: "#ff6f0a", color_to: "#ffa31f", gloss: 0.4}  # orange
    - {size: 0.05, at: [0.01, 0.545, 0.28], sides: 6, color: "#2f9a2c"}
    - {size: 0.12, at: [0.18, 0.45, 0.25], copies: 3, step: [0.085, 0, -0.03], sides: 10, color: "#9a3fe0", gloss: 0.7}  # grapes
    - {size: 0.12, at: [0.24, 0.42, 0.34], copies: 2, step: [0.09, 0, -0.04], sides: 10, color: "#862fd0", gloss: 0.7}
    - {size: 0.12, at: [0.3, 0.35, 0.39], sides: 10, color: "#9a3fe0", gloss: 0.7}
