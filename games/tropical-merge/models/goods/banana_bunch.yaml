models:
  banana_bunch:
    - {use: _nature_leaf, size: [0.9, 0.62, 0.6], turn: [-84, -125, 0], at: [-0.02, 0.03, -0.04]}
    - {use: _nature_leaf, size: [0.9, 0.62, 0.6], turn: [-84, 115, 0], at: [0.08, 0.03, -0.02]}
    - {use: _banana, size: 0.92, turn: [-8, 0, -36], at: [0.24, 0.7, -0.12]}
    - {use: _banana, turn: [-14, 0, -9], at: [0.25, 0.69, -0.07]}
    - {use: _banana, turn: [-22, 0, 18], at: [0.27, 0.7, -0.02]}
    - {shape: cylinder, size: [0.15, 0.17, 0.17], taper: 0.8, turn: [0, 0, -15], at: [0.26, 0.73, -0.06], color: "#76b827", color_to: "#4d9420"}  # crown
    - {size: [0.14, 0.06, 0.15], turn: [0, 0, -15], at: [0.282, 0.815, -0.06], color: "#6b3a16"}
