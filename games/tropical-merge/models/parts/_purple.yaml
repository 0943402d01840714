models:
  _purple:
    - {use: _petals, color: "#a657f2"}
    - {size: 0.28, at: [0, 0, 0.1], sides: 8, color: "#fff3b0"}
