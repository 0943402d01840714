models:
  _crown:
    - {use: _frond, turn: [0, 15, -8], copies: 7, spin: [0, 51.4, 0]}
    - {use: _frond, size: 0.78, at: [0, 0.02, 0], turn: [0, 40, 30], copies: 5, spin: [0, 72, 0]}
    - {shape: ball, size: 0.15, at: [0, -0.1, 0.11], copies: 4, spin: [0, 80, 0], color: "#6b3a1c", color_to: "#a5652f"}
  _frond:
    - {shape: tube, points: [[0, 0, 0], [0.16, 0.11, 0], [0.35, 0.1, 0], [0.52, -0.08, 0]], curved: true, thickness: [0.02, 0.07, 0.085, 0.065, 0.004], sides: 4, size: [1, 1, 2.5], color: "#0f7d45", color_to: "#52cf3c", gloss: 0.25}
