models:
  _nature_scallop:  # Upright, with its hinge at the origin.
    - {shape: lathe, curved: true, points: [[0.025, 0], [0.06, 0.3], [0.085, 0.52], [0.06, 0.6], [0, 0.625]], sides: 10, turn: [0, 0, 45], copies: 7, spin: [0, 0, -15], color: "#ffd9c2", color_to: "#ff4778", gloss: 0.4, glow: 0.15}
    - {shape: box, size: [0.3, 0.12, 0.09], round: 0.04, at: [0, 0.04, 0], color: "#ff7d8c"}
