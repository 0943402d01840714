models:
  sea_turtle:
    - {shape: lathe, points: [[0.45, 0], [0.45, 0.03], [0.41, 0.05]], sides: 24, color: "#1490e8", color_to: "#38c8ff", gloss: 0.6}
    - {use: _turtle_shell, size: [0.64, 0.72, 0.66], turn: [6, 0, 0], at: [0.1, 0.3, -0.08]}
    - {use: _turtle_flipper, size: 0.42, turn: [20, -35, -8], at: [0.04, 0.23, 0.22]}
    - {use: _turtle_flipper, size: [-0.3, 0.4, 0.4], turn: [35, 10, 15], at: [-0.18, 0.22, 0.12]}
    - {use: _turtle_flipper, size: 0.2, turn: [30, -10, -20], at: [0.31, 0.22, 0]}
    - {size: 0.24, at: [-0.1, 0.28, 0.14], color: "#7fdc4a"}  # neck
    - {use: _turtle_head, size: [0.42, 0.38, 0.38], turn: [-24, -8, 6], at: [-0.19, 0.46, 0.2]}
    - {use: _nature_pink, size: 0.17, turn: [-40, -20, 0], at: [-0.33, 0.62, 0.2]}
