models:
  _fallen_thatch:
    - {shape: cylinder, size: [1.3, 0.25, 1.3], at: [0, 0.125, 0], sides: 4, taper: 0.5, smooth: false, color: "#8f7d5c", color_to: "#c2b088", gloss: 0}
    - {shape: box, size: [0.36, 0.02, 0.36], at: [0, 0.25, 0], color: "#3d352f"}  # the hole
    - {use: _fringe, copies: 2, spin: [0, 90, 0], color: "#a8966f"}
    - {use: _stump, size: [0.06, 0.36, 0.06], at: [0.14, 0.2, 0], turn: [0, 0, 25], copies: 3, spin: [0, 110, 0]}
