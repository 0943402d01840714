models:
  _banana_hand:  # Three bananas that hang from the origin.
    - {use: _banana, turn: [-8, 0, -14], at: [0, 0, -0.06], copies: 3, spin: [0, 0, 27], step: [0, 0, 0.06]}
