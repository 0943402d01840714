models:
  _mushroom_spots:
    - {size: [0.17, 0.05, 0.15], turn: [62, 0, 0], at: [0, 0.2, 0.452], copies: 7, spin: [0, 51.43, 0], sides: 10, color: "#ffffff", glow: 0.4}
    - {size: [0.17, 0.05, 0.16], turn: [27, 35, 0], at: [0.138, 0.415, 0.197], copies: 4, spin: [0, 90, 0], sides: 10, color: "#ffffff", glow: 0.4}
