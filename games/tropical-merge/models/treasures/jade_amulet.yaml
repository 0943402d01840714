models:
  jade_amulet:
    - {use: _jade, size: 0.98, turn: [-28, -8, 0], at: [0, 0.34, 0.03]}
    - {use: _sparkle, size: 0.22, at: [-0.16, 0.48, 0.2]}
  _jade:
    - {shape: ring, size: 0.64, thickness: 0.17, sides: 24, turn: [90, 0, 0], color: "#ffb310", gloss: 0.8}
    - {use: _gem, size: 0.5, at: [0, 0, 0.03], color: "#0fe88c"}
    - {size: 0.12, at: [0.32, 0, 0.02], copies: 3, spin: [0, 0, -90], color: "#10c878", gloss: 0.8, glow: 0.3}
    - {shape: box, size: [0.14, 0.14, 0.13], round: 0.04, at: [0, 0.34, 0], color: "#ffc714", gloss: 0.7}
    - {shape: tube, curved: true, points: [[0, 0.36, 0], [0.2, 0.47, 0], [0.21, 0.6, 0], [0, 0.65, 0], [-0.21, 0.6, 0], [-0.2, 0.47, 0], [0, 0.36, 0]], thickness: 0.06, sides: 8, color: "#d8283c"}  # cord
