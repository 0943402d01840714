models:
  _orange:
    - {use: _petals, color: "#ffa216"}
    - {size: 0.28, at: [0, 0, 0.1], sides: 8, color: "#e5352b"}
