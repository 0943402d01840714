models:
  greenhouse:
    - {use: _producer_lawn}
    - {use: _greenhouse_body, size: 1.04, turn: [0, -28, 0], at: [0, 0.09, 0]}
  _greenhouse_body:
    - {shape: box, size: [0.66, 0.12, 0.62], at: [0, 0.06, 0], color: "#c44a2b"}
    - {shape: slab, points: [[-0.3, 0.1], [0.3, 0.1], [0.3, 0.58], [0, 0.88], [-0.3, 0.58]], thickness: 0.56, round: 0, color: "#22b88a", color_to: "#7fdcff", gloss: 0.8, glow: 0.35}  # glass
    - {shape: box, size: [0.045, 0.5, 0.045], at: [0.3, 0.35, -0.28], copies: 3, step: [0, 0, 0.28], mirror: true, color: "#ffffff", glow: 0.4}
    - {shape: box, size: [0.47, 0.045, 0.045], turn: [0, 0, -45], at: [0.155, 0.735, -0.28], copies: 3, step: [0, 0, 0.28], mirror: true, color: "#ffffff", glow: 0.4}
    - {shape: box, size: [0.045, 0.045, 0.6], at: [0, 0.89, 0], copies: 2, step: [0.305, -0.31, 0], mirror: true, color: "#ffffff", glow: 0.4}
    - {shape: box, size: [0.6, 0.04, 0.04], at: [0, 0.58, 0.28], color: "#ffffff", glow: 0.4}
    - {shape: box, size: [0.035, 0.3, 0.035], at: [0, 0.73, 0.28], color: "#ffffff", glow: 0.4}
    - {use: _nature_tuft, size: [0.36, 0.36, 0.15], at: [0, 0.12, 0.29]}
    - {use: _hibiscus, size: [0.28, 0.28, 0.15], at: [0, 0.41, 0.32]}
    - {use: _nature_pink, size: 0.19, turn: [0, 90, 0], at: [0.31, 0.36, 0.14], copies: 2, step: [0, 0, -0.28]}
    - {use: _orange, size: 0.19, turn: [-15, 0, 0], at: [0.19, 0.2, 0.34], mirror: true}
    - {size: 0.09, at: [0, 0.95, 0.28], copies: 2, step: [0, 0, -0.56], color: "#ffc21f", gloss: 0.7}
