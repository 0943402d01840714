models:
  snowflake:
    - {use: _flake, turn: [-28, 0, 0], at: [0, 0.35, 0.03]}
