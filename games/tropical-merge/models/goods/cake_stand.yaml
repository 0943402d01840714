models:
  cake_stand:
    - {shape: lathe, points: [[0.22, 0], [0.06, 0.08], [0.03, 0.14], [0.028, 0.98]], color: "#e8920c", color_to: "#ffd52e", gloss: 0.7}
    - {use: _cake_stand_plate, size: 0.95, at: [0, 0.12, 0]}
    - {use: _cake_stand_plate, size: [0.62, 1, 0.62], at: [0, 0.66, 0]}
    - {use: _cake_stand_cupcake, at: [0, 0.14, 0.29], copies: 6, spin: [0, 60, 0]}
    - {use: _cake_stand_macaron, at: [0.145, 0.68, 0.06], mirror: true}
    - {use: _cake_stand_cupcake, size: 0.85, at: [0.11, 0.68, -0.12], mirror: true}
    - {shape: ring, size: 0.18, thickness: 0.24, turn: [90, 0, 0], at: [0, 1.05, 0], color: "#ffc61f", gloss: 0.7}
  _cake_stand_plate:
    - {shape: cylinder, size: [0.9, 0.035, 0.9], sides: 20, color: "#ffffff", gloss: 0.5, glow: 0.15}
    - {size: [0.16, 0.06, 0.11], at: [0, 0.005, 0.44], copies: 18, spin: [0, 20, 0], sides: 8, color: "#a657f2", gloss: 0.6}
  _cake_stand_cupcake:
    - {shape: cylinder, size: [0.14, 0.1, 0.14], taper: 1.35, at: [0, 0.05, 0], sides: 10, smooth: false, color: "#7f4017"}
    - {size: [0.22, 0.11, 0.22], at: [0, 0.12, 0], sides: 10, color: "#ff4f9a", color_to: "#ff9cc6", gloss: 0.4}
    - {size: [0.14, 0.09, 0.14], at: [0, 0.175, 0], sides: 10, color: "#ffb8d6", gloss: 0.4}
    - {size: 0.07, at: [0, 0.235, 0], sides: 8, color: "#e0102e", gloss: 0.9}
  _cake_stand_macaron:
    - {size: [0.18, 0.07, 0.18], at: [0, 0.035, 0], copies: 2, step: [0, 0.06, 0], sides: 10, color: "#48d060"}
    - {shape: cylinder, size: [0.16, 0.03, 0.16], at: [0, 0.065, 0], color: "#fffaf0"}
