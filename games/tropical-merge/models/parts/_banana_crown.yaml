models:
  _banana_crown:
    - {use: _banana_leaf, copies: 4, spin: [0, 60, 0]}
    - {use: _banana_leaf, size: 0.85, turn: [40, 10, 36], mirror: true}
