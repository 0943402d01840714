models:
  pearl_clam:
    - {use: _valve, size: [0.84, 1, 1], turn: [-90, 180, 0], at: [0, 0.1, -0.22]}
    - {use: _valve, size: [0.84, 0.98, 1], turn: [-12, 0, 0], at: [0, 0.12, -0.22]}
    - {size: 0.32, at: [0, 0.35, 0.12], sides: 18, color: "#d5e6ff", color_to: "#ffffff", gloss: 1, glow: 0.3}
  _valve:
    - {shape: lathe, curved: true, points: [[0.03, 0], [0.07, 0.3], [0.1, 0.53], [0.07, 0.62], [0, 0.65]], sides: 10, turn: [0, 0, 48], copies: 7, spin: [0, 0, -16], color: "#6a38c9", color_to: "#b07af5", gloss: 0.45}
    - {size: [0.68, 0.46, 0.14], at: [0, 0.29, 0.06], color: "#e0488f", color_to: "#ffa3cf", gloss: 0.3}  # lining
