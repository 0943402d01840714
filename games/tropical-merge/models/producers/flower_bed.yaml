models:
  flower_bed:
    - {use: _producer_lawn}
    - {shape: box, size: [0.72, 0.16, 0.46], at: [0, 0.17, 0], color: "#5f3015"}
    - {shape: slab, points: [[-0.05, 0], [0.05, 0], [0.05, 0.17], [0, 0.23], [-0.05, 0.17]], thickness: 0.03, round: 0, at: [-0.3, 0.09, 0.26], copies: 6, step: [0.12, 0, 0], color: "#ffffff", glow: 0.5}  # pickets
    - {size: [0.76, 0.42, 0.4], at: [0, 0.32, -0.06], color: "#12863a", color_to: "#2cae3a"}
    - {use: _nature_tuft, size: 0.34, turn: [0, 0, -20], at: [0.2, 0.4, -0.16], mirror: true}
    - {use: _hibiscus, size: 0.33, turn: [-30, 0, 0], at: [0, 0.7, -0.08]}
    - {use: _purple, size: 0.27, turn: [-30, 10, 0], at: [0.27, 0.6, -0.02], mirror: true}
    - {use: _nature_pink, size: 0.26, turn: [-35, 10, 0], at: [0.26, 0.42, 0.17], mirror: true}
    - {use: _orange, size: 0.27, turn: [-35, 0, 0], at: [0, 0.47, 0.17]}
