models:
  globe:
    - {shape: lathe, curved: true, points: [[0.29, 0], [0.28, 0.06], [0.12, 0.11], [0.06, 0.17], [0.08, 0.24]], sides: 20, color: "#6b3212", color_to: "#b8641f", gloss: 0.5}
    - {shape: ring, size: 0.6, thickness: 0.08, sides: 20, at: [0, 0.03, 0], color: "#ffc714", gloss: 0.8}
    - {use: _globe_ball, size: 0.7, at: [-0.02, 0.68, 0]}
    - {shape: tube, curved: true, points: [[-0.18, 0.29, 0.08], [0.04, 0.25, 0.08], [0.29, 0.37, 0.07], [0.41, 0.65, 0], [0.34, 0.91, -0.08], [0.15, 1.04, -0.13]], thickness: 0.075, sides: 8, color: "#f09600", color_to: "#ffd52b", gloss: 0.8}  # meridian
    - {shape: tube, points: [[-0.18, 0.29, 0.08], [0.15, 1.04, -0.13]], thickness: 0.05, sides: 8, color: "#ffc714"}
    - {size: 0.12, at: [-0.18, 0.29, 0.08], copies: 2, step: [0.33, 0.75, -0.21], color: "#ffd52b", gloss: 0.8}
  _globe_land:  # A patch that breaks the surface of a ball one unit wide.
    - {size: [0.42, 0.42, 0.22], at: [0, 0, 0.41], color: "#5fd435", gloss: 0.3, glow: 0.1}
  _globe_isle:
    - {size: [0.24, 0.26, 0.14], at: [0, 0, 0.45], color: "#5fd435", gloss: 0.3, glow: 0.1}
  _globe_ball:
    - {sides: 24, color: "#0d55d0", color_to: "#2ab4ff", gloss: 0.6}
    - {use: _globe_land, turn: [-56, -42, 0]}
    - {use: _globe_isle, turn: [-60, 0, 0]}
    - {use: _globe_isle, turn: [-32, -34, 0]}
    - {use: _globe_land, turn: [-6, -20, 0]}
    - {use: _globe_isle, turn: [16, -15, 0]}
    - {use: _globe_land, turn: [-24, 44, 0]}
    - {use: _globe_isle, turn: [0, 48, 0]}
    - {use: _globe_land, turn: [-46, 80, 0]}
