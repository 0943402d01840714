models:
  snowy_pine:
    - {size: [0.5, 0.1, 0.4], at: [0, 0.02, 0], color: "#eaf4ff", glow: 0.3}
    - {shape: cylinder, size: [0.16, 0.34, 0.16], at: [0, 0.17, 0], color: "#6b3f20"}
    - {use: _snowy_pine_tier, size: 0.84, at: [0, 0.28, 0]}
    - {use: _snowy_pine_tier, size: [0.64, 0.7, 0.64], turn: [0, 20, 0], at: [0, 0.62, 0]}
    - {use: _snowy_pine_tier, size: [0.43, 0.58, 0.43], at: [0, 0.93, 0]}
  _snowy_pine_tier:
    - {shape: lathe, points: [[0.5, 0], [0.28, 0.3], [0, 0.66]], sides: 12, color: "#0b5545", color_to: "#23a06a"}
    - {shape: lathe, points: [[0.39, 0.2], [0.28, 0.34], [0, 0.72]], sides: 12, color: "#e2f0ff", color_to: "#ffffff", glow: 0.35}
    - {size: [0.23, 0.24, 0.09], turn: [-38, 0, 0], at: [0, 0.21, 0.355], copies: 9, spin: [0, 40, 0], sides: 8, color: "#eaf4ff", glow: 0.35}
