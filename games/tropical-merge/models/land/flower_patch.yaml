models:
  flower_patch:
    - {shape: ball, size: [0.8, 0.2, 0.64], at: [0, 0.04, 0], color: "#0d6b40", color_to: "#2fa540"}
    - {use: _island_leaf, at: [0, 0.04, 0.18], turn: [70, 0, 0], copies: 9, spin: [0, 40, 0]}
    - {use: _island_pink, size: 0.32, at: [-0.03, 0.36, -0.1]}
    - {use: _yellow, size: 0.28, at: [0.27, 0.24, 0]}
    - {use: _island_white, size: 0.27, at: [-0.29, 0.23, 0.02]}
    - {use: _red, size: 0.28, at: [0.05, 0.19, 0.22]}
    - {use: _yellow, size: 0.19, at: [-0.21, 0.13, 0.3]}
    - {use: _island_pink, size: 0.18, at: [0.31, 0.11, 0.27]}
    - {shape: cylinder, size: [0.04, 0.3, 0.04], at: [-0.03, 0.18, -0.12], color: "#1f8f45"}
