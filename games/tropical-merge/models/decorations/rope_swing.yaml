models:
  rope_swing:
    - {shape: tube, points: [[-0.35, 0, -0.04], [-0.38, 0.4, -0.04], [-0.31, 0.85, -0.04], [-0.05, 1, 0], [0.46, 1.02, 0]], curved: true, thickness: [0.24, 0.16, 0.14, 0.11, 0.08], sides: 10, color: "#8f5226", color_to: "#c9803a"}
    - {size: [0.46, 0.36, 0.4], at: [-0.3, 1.04, -0.1], color: "#0d6b40", color_to: "#45c043"}
    - {size: [0.42, 0.28, 0.3], at: [0, 1.12, -0.15], color: "#0d6b40", color_to: "#45c043"}
    - {size: [0.3, 0.2, 0.24], at: [0.3, 1.09, -0.14], color: "#0d6b40", color_to: "#45c043"}
    - {use: _island_pink, size: 0.19, at: [-0.3, 1.14, 0.1]}
    - {shape: tube, points: [[-0.04, 1, 0], [-0.04, 0.27, 0.1]], thickness: 0.045, sides: 8, copies: 2, step: [0.36, 0, 0], color: "#ffe9b0", glow: 0.2}
    - {shape: ring, size: 0.16, at: [-0.04, 1, 0], turn: [0, 0, 90], thickness: 0.28, copies: 2, step: [0.36, 0.015, 0], color: "#ffe9b0"}
    - {shape: box, size: [0.52, 0.07, 0.22], at: [0.14, 0.26, 0.1], round: 0.03, color: "#f0483e", gloss: 0.5}
