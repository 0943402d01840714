models:
  sawmill:
    - {use: _producer_base}
    - {use: _sawmill_body, turn: [0, 14, 0], at: [0, 0.08, 0]}
  _sawmill_blade:  # Faces the viewer, one unit wide.
    - {shape: cylinder, size: [0.8, 0.05, 0.8], turn: [90, 0, 0], sides: 24, color: "#d5e4f7", gloss: 0.7, glow: 0.35}
    - {shape: slab, points: [[-0.1, 0.36], [0.11, 0.36], [0.11, 0.51]], thickness: 0.05, round: 0, copies: 12, spin: [0, 0, 30], color: "#d5e4f7", glow: 0.35}
    - {shape: ring, size: 0.56, thickness: 0.07, turn: [90, 0, 0], at: [0, 0, 0.025], sides: 20, color: "#7893b8"}
    - {size: [0.22, 0.22, 0.16], color: "#f02d2d", gloss: 0.6}
  _sawmill_body:
    - {shape: slab, points: [[-0.31, 0], [0.31, 0], [0.31, 0.68], [0, 0.92], [-0.31, 0.68]], thickness: 0.36, round: 0, at: [0, 0, -0.14], color: "#85451b", color_to: "#d98b3a"}
    - {shape: box, size: [0.48, 0.6, 0.02], at: [0, 0.34, 0.04], color: "#45200e"}
    - {shape: box, size: [0.19, 0.06, 0.48], turn: [0, 0, -32], at: [0.07, 0.95, -0.14], copies: 3, step: [0.135, -0.11, 0], mirror: true, color: "#c4231f", color_to: "#ff4f3c"}  # roof
    - {use: _sawmill_blade, size: 0.58, at: [0.03, 0.37, 0.14]}
    - {shape: box, size: [0.7, 0.15, 0.26], at: [0, 0.08, 0.18], color: "#9f571f", color_to: "#eda54e"}
    - {use: _log, size: [0.48, 0.48, 0.5], turn: [0, -70, 0], at: [-0.27, 0.15, 0.26]}
    - {shape: box, size: [0.3, 0.04, 0.13], turn: [0, -10, 0], at: [0.28, 0.17, 0.25], copies: 2, step: [0.03, 0.05, -0.01], color: "#ffd48c"}
