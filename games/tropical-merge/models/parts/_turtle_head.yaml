models:
  _turtle_head:
    - {sides: 20, color: "#a8e85c", color_to: "#5ccf45", gloss: 0.35, glow: 0.15}
    - {use: _critter_face}
    - {use: _critter_smile, size: 0.28, turn: [20, 0, 0], at: [0, -0.18, 0.465]}
