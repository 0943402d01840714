models:
  _knitting_yarn:  # One unit wide.
    - {size: 0.92}
    - {shape: ring, size: 0.99, thickness: 0.11, turn: [0, 0, 40], copies: 3, spin: [20, 0, 16]}
    - {shape: ring, size: 0.96, thickness: 0.11, turn: [0, 0, -50], at: [-0.09, -0.08, 0], copies: 3, step: [0.09, 0.08, 0]}
