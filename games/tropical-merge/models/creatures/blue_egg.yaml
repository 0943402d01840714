models:
  blue_egg:
    - {size: [0.2, 0.14, 0.16], at: [0, 0.07, 0.24], copies: 9, spin: [0, 40, 0], sides: 10, color: "#cfe4ff", color_to: "#ffffff", glow: 0.3}  # snow
    - {use: _critter_egg, size: 0.64, at: [0, 0.02, 0], color: "#1f86f5"}
    - {use: _flake, size: [0.36, 0.36, 0.6], turn: [-17, 0, 0], at: [0, 0.39, 0.235], color: "#ffffff"}
    - {size: [0.06, 0.06, 0.03], turn: [-45, 45, 0], at: [0.1, 0.58, 0.1], copies: 4, spin: [0, 90, 0], sides: 8, color: "#b8ecff", glow: 0.4}
    - {use: _sparkle, size: 0.2, at: [0.23, 0.55, 0.08]}
