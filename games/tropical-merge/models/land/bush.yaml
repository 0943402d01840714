models:
  bush:
    - {shape: ball, size: [0.62, 0.6, 0.58], at: [0, 0.33, -0.05], color: "#0d6b40", color_to: "#45c043"}
    - {shape: ball, size: [0.44, 0.42, 0.44], at: [-0.29, 0.2, 0.05], color: "#0d6b40", color_to: "#45c043"}
    - {shape: ball, size: [0.46, 0.44, 0.44], at: [0.28, 0.21, 0.04], color: "#0d6b40", color_to: "#45c043"}
    - {shape: ball, size: [0.42, 0.36, 0.4], at: [-0.02, 0.17, 0.25], color: "#0d6b40", color_to: "#45c043"}
    - {use: _island_pink, size: 0.21, at: [-0.08, 0.53, 0.19]}
    - {use: _island_pink, size: 0.18, at: [0.3, 0.34, 0.24], turn: [0, 20, 0]}
    - {use: _island_pink, size: 0.16, at: [-0.32, 0.3, 0.25], turn: [0, -20, 0]}
    - {use: _island_white, size: 0.12, at: [0.03, 0.24, 0.45]}
