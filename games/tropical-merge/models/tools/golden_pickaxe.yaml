models:
  golden_pickaxe:
    - {use: _golden_pickaxe_body, turn: [-22, 0, -28], at: [-0.29, 0.09, 0.18]}
    - {use: _sparkle, size: 0.24, at: [-0.32, 0.72, 0.1]}
    - {use: _sparkle, size: 0.17, at: [0.24, 0.36, 0.1]}
  _golden_pickaxe_body:
    - {shape: cylinder, size: [0.12, 0.94, 0.12], at: [0, 0.47, 0], color: "#5a1fa8", color_to: "#9a3fe0", gloss: 0.6}
    - {shape: ring, size: 0.17, thickness: 0.3, at: [0, 0.3, 0], copies: 2, step: [0, 0.33, 0], color: "#ffc21a", gloss: 0.8}
    - {size: 0.19, color: "#ffc21a", gloss: 0.8}
    - {shape: tube, curved: true, points: [[0, 0.87, 0], [0.26, 0.82, 0], [0.48, 0.6, 0]], thickness: [0.23, 0.19, 0.015], sides: 6, mirror: true, color: "#f08a00", color_to: "#ffe03d", gloss: 0.9, glow: 0.2}
    - {shape: box, size: [0.23, 0.26, 0.23], round: 0.04, at: [0, 0.86, 0], color: "#f59f00", color_to: "#ffd633", gloss: 0.8}
    - {shape: cone, size: [0.15, 0.15, 0.15], at: [0, 1.05, 0], color: "#ffd633", gloss: 0.8}
    - {use: _gem, size: 0.18, at: [0, 0.86, 0.13]}
