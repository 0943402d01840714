models:
  _parrot_crest:
    - {size: [0.3, 1, 0.25], turn: [0, 0, 35], at: [-0.26, 0.37, 0], copies: 3, spin: [0, 0, -35], sides: 8}
