models:
  _songbird_face:
    - {shape: cone, size: [0.18, 0.24, 0.18], turn: [0, 20, 90], at: [-0.48, 0.68, 0.14], sides: 8, color: "#ff8a14", glow: 0.3}
    - {use: _critter_eye, size: 0.2, turn: [-25, -10, 0], at: [-0.19, 0.78, 0.27]}
