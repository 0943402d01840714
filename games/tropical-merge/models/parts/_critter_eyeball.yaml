models:
  _critter_eyeball:
    - {size: [1, 1.08, 0.9], color: "#ffffff", glow: 0.6}
    - {use: _critter_eye, size: 0.88, at: [0, 0, 0.27]}
