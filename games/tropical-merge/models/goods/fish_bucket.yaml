models:
  fish_bucket:
    - {shape: cylinder, size: [0.58, 0.48, 0.58], taper: 1.3, sides: 24, at: [0, 0.24, 0], color: "#1768c9", color_to: "#3b9bf0", gloss: 0.5}
    - {shape: ring, size: 0.82, thickness: 0.09, sides: 24, at: [0, 0.49, 0], color: "#d5e6f7", gloss: 0.7}
    - {shape: ring, size: 0.64, thickness: 0.09, sides: 24, at: [0, 0.04, 0], color: "#a9c4e0", gloss: 0.7}
    - {shape: cylinder, size: [0.7, 0.02, 0.7], at: [0, 0.49, 0], color: "#3fdcf5"}
    - {shape: tube, curved: true, points: [[-0.41, 0.42, 0], [-0.31, 0.33, 0.25], [0, 0.27, 0.39], [0.31, 0.33, 0.25], [0.41, 0.42, 0]], thickness: 0.05, sides: 8, color: "#ffc714", gloss: 0.6}  # handle
    - {use: _fish, size: 0.74, turn: [-20, 0, -62], at: [-0.17, 0.66, 0.1]}
    - {use: _tail, turn: [-10, 0, -30], at: [0.22, 0.58, 0.08], color: "#22c45e"}
    - {use: _tail, turn: [-10, 0, -6], at: [0.06, 0.64, -0.17], color: "#ff4f9a"}
  _tail:
    - {size: [0.22, 0.5, 0.15], gloss: 0.5}
    - {shape: slab, curved: true, points: [[0, 0.17], [0.13, 0.28], [0.17, 0.42], [0, 0.35], [-0.17, 0.42], [-0.13, 0.28]], thickness: 0.03, round: 0.03}
