models:
  _critter_face:  # Eyes and cheeks for a ball one unit wide.
    - {use: _critter_eye, size: 0.31, turn: [-6, -27, 0], at: [-0.21, 0.06, 0.415], copies: 2, spin: [0, 54, 0]}
    - {size: [0.19, 0.13, 0.08], turn: [20, 42, 0], at: [0.305, -0.17, 0.335], mirror: true, sides: 10, color: "#ff7d9e", glow: 0.4}
