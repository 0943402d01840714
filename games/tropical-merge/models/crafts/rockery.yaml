models:
  rockery:
    - {size: [0.84, 0.14, 0.7], at: [0, 0.04, 0], color: "#1f9a3a", color_to: "#6fdc3c"}
    - {use: _rock, size: [0.42, 0.6, 0.38], at: [-0.06, 0.32, -0.1]}
    - {use: _rock, size: [0.34, 0.34, 0.32], turn: [0, 50, 0], at: [0.22, 0.2, 0]}
    - {use: _rock, size: [0.28, 0.24, 0.26], turn: [0, 100, 0], at: [-0.24, 0.15, 0.13]}
    - {size: [0.26, 0.1, 0.24], at: [-0.07, 0.57, -0.08], color: "#2fae3a", color_to: "#8fe84a"}  # moss
    - {use: _nature_tuft, size: 0.3, at: [0.2, 0.33, -0.1]}
    - {use: _nature_tuft, size: 0.24, at: [0.04, 0.08, 0.2]}
    - {use: _nature_pink, size: 0.22, turn: [-35, 0, 0], at: [-0.1, 0.64, 0]}
    - {use: _purple, size: 0.2, turn: [-35, -15, 0], at: [-0.26, 0.33, 0.14]}
    - {use: _orange, size: 0.19, turn: [-35, 0, 0], at: [0.24, 0.15, 0.25]}
    - {use: _nature_pink, size: 0.18, turn: [-35, 0, 0], at: [-0.04, 0.13, 0.3]}
