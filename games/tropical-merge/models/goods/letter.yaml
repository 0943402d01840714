models:
  letter:
    - {use: _letter_body, size: 0.97, turn: [-35, -10, 9], at: [0, 0.3, 0.02]}
