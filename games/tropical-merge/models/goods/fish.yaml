models:
  fish:
    - {use: _fish, size: 0.96, turn: [-28, 0, -12], at: [0, 0.28, 0.03]}
