models:
  _nature_white:
    - {use: _petals, color: "#ffffff"}
    - {size: 0.32, at: [0, 0, 0.1], sides: 8, color: "#ffc21f"}
