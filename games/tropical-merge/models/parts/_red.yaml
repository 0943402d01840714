models:
  _red:
    - {use: _flower, turn: [-35, 0, 0], color: "#f0483e"}
    - {shape: ball, size: 0.3, at: [0, 0.04, 0.06], sides: 8, color: "#ffd230"}
