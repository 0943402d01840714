models:
  _critter_toes:
    - {size: [0.42, 0.36, 1], turn: [0, -30, 0], at: [-0.2, 0.16, 0.35], copies: 3, spin: [0, 30, 0], sides: 8, color: "#ff8a14", color_to: "#ffb524"}
