models:
  _shore_starfish:
    - {use: _star, size: [1, 1, 1.3], color: "#ff6a1f"}
    - {size: 0.09, at: [0, 0.2, 0.11], copies: 5, spin: [0, 0, 72], sides: 6, color: "#fff0c0"}
