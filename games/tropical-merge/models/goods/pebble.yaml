models:
  pebble:
    - {use: _pebble, size: 1.08}
  _pebble:
    - {size: [0.56, 0.34, 0.44], turn: [0, 20, 6], at: [-0.04, 0.16, 0], sides: 12, color: "#63728f", color_to: "#b4c2d8", gloss: 0.4}
    - {size: [0.21, 0.14, 0.18], at: [0.24, 0.07, 0.18], sides: 10, color: "#566380", color_to: "#98a8c4", gloss: 0.4}
    - {use: _nature_tuft, size: 0.22, at: [-0.24, 0, 0.2]}
