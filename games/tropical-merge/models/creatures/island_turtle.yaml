models:
  island_turtle:
    - {use: _turtle_shell, size: [0.78, 0.7, 0.76], at: [0.05, 0.2, -0.06]}
    - {size: [0.6, 0.2, 0.56], at: [0.06, 0.44, -0.07], color: "#f0b545", color_to: "#ffe89a", glow: 0.2}  # beach
    - {size: [0.42, 0.16, 0.38], at: [0.08, 0.5, -0.1], color: "#22a53a", color_to: "#74df40"}
    - {use: palm, size: [0.64, 0.51, 0.64], at: [0.13, 0.52, -0.08]}
    - {use: _nature_pink, size: 0.16, turn: [-35, 0, 0], at: [0.25, 0.56, 0.08]}
    - {use: _turtle_flipper, size: 0.42, turn: [10, -35, 0], at: [0.1, 0.12, 0.26]}
    - {use: _turtle_flipper, size: [-0.26, 0.4, 0.4], turn: [20, 15, 10], at: [-0.22, 0.12, 0.16]}
    - {size: [0.22, 0.1, 0.16], at: [0.39, 0.06, 0], color: "#4fc445"}
    - {use: _turtle_head, size: [0.43, 0.39, 0.38], turn: [-24, -8, 0], at: [-0.17, 0.31, 0.28]}
