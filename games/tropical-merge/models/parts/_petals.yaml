models:
  _petals:  # Faces the viewer, one unit wide.
    - {size: [0.42, 0.5, 0.2], at: [0, 0.26, 0], turn: [15, 12, 0], copies: 5, spin: [0, 0, 72], sides: 10}
