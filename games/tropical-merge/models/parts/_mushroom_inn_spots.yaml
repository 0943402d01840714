models:
  _mushroom_inn_spots:
    - {use: _mushroom_inn_spot, size: 0.85, at: [0, 0.16, 0.462], turn: [64, 0, 0], copies: 7, spin: [0, 51.4, 0]}
    - {use: _mushroom_inn_spot, at: [0.28, 0.368, 0], turn: [0, 0, -34], copies: 4, spin: [0, 90, 0]}
  _mushroom_inn_spot:
    - {shape: ball, size: [0.17, 0.04, 0.17], color: "#fffaf0", glow: 0.35}
