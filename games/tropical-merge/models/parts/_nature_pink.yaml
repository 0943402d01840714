models:
  _nature_pink:
    - {use: _petals, color: "#ff5fa8"}
    - {size: 0.28, at: [0, 0, 0.1], sides: 8, color: "#ffe23d"}
