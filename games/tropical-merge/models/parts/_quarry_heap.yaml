models:
  _quarry_heap:  # One unit wide.
    - {use: _rock, size: 0.42, at: [0, 0, 0.3], copies: 6, spin: [0, 60, 0]}
    - {use: _rock, size: 0.44, at: [0.1, 0.22, 0.1], copies: 3, spin: [0, 120, 0]}
