models:
  picnic_table:
    - {use: _picnic_table_set, turn: [0, -55, 0]}
    - {shape: cylinder, size: [0.2, 0.12, 0.2], at: [-0.06, 0.56, -0.12], taper: 1.25, color: "#8f5226", color_to: "#c9803a"}  # a basket
    - {shape: ring, size: 0.25, at: [-0.06, 0.63, -0.12], turn: [90, 0, 0], thickness: 0.13, color: "#eab066"}
    - {size: 0.11, at: [-0.105, 0.64, -0.1], color: "#7fd83c", gloss: 0.6}
    - {size: 0.11, at: [-0.01, 0.64, -0.1], color: "#ffc81f", gloss: 0.6}
  _picnic_table_set:
    - {shape: box, size: [0.74, 0.06, 0.42], at: [0, 0.46, 0], color: "#fffaf0", glow: 0.25}
    - {shape: box, size: [0.15, 0.066, 0.143], round: 0.005, at: [-0.298, 0.46, 0.141], copies: 3, step: [0.298, 0, 0], color: "#f0303a"}  # checks
    - {shape: box, size: [0.15, 0.066, 0.143], round: 0.005, at: [-0.298, 0.46, -0.141], copies: 3, step: [0.298, 0, 0], color: "#f0303a"}
    - {shape: box, size: [0.15, 0.066, 0.143], round: 0.005, at: [0.149, 0.46, 0], mirror: true, color: "#f0303a"}
    - {shape: box, size: [0.74, 0.055, 0.16], at: [0, 0.24, -0.38], copies: 2, step: [0, 0, 0.76], color: "#f0a550"}
    - {shape: box, size: [0.06, 0.06, 0.86], at: [0.29, 0.19, 0], mirror: true, color: "#a5652f"}
    - {shape: box, size: [0.06, 0.5, 0.08], at: [0.29, 0.22, 0.2], turn: [-25, 0, 0], copies: 2, spin: [0, 180, 0], mirror: true, color: "#8f5226", color_to: "#c9803a"}
