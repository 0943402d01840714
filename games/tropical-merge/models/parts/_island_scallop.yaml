models:
  _island_scallop:
    - {shape: ball, size: [0.23, 0.44, 0.1], at: [0.2, 0.09, 0], turn: [0, 0, -66], copies: 7, spin: [0, 0, 22], color: "#ff5f95", color_to: "#ffb5cb", gloss: 0.4}
