models:
  _island_white:
    - {use: _flower, turn: [-35, 0, 0], color: "#fffaf0"}
    - {shape: ball, size: 0.3, at: [0, 0.04, 0.06], sides: 8, color: "#ffb020"}
