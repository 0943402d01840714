models:
  ice_cube:
    - {size: [0.68, 0.04, 0.58], at: [0, 0.015, 0.02], color: "#1470e0", gloss: 0.8}  # meltwater
    - {shape: box, size: 0.43, round: 0.06, turn: [0, 38, 0], at: [0, 0.235, 0], color: "#1088f0", color_to: "#7fe4ff", gloss: 0.9, glow: 0.25}
    - {shape: box, size: [0.04, 0.22, 0.02], turn: [0, 38, -30], at: [0.1, 0.27, 0.197], copies: 2, step: [0.065, -0.04, -0.05], color: "#e8fbff", glow: 0.7}  # glints
    - {use: _sparkle, size: 0.22, at: [-0.16, 0.48, 0.14]}
