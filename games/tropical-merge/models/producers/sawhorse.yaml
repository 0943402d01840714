models:
  sawhorse:
    - {use: _producer_base}
    - {use: _sawhorse_body, turn: [0, 42, 0], at: [0, 0.08, 0]}
    - {use: _sawhorse_saw, turn: [-20, 0, -22], at: [0.05, 0.72, 0.14]}
  _sawhorse_body:
    - {shape: box, size: [0.08, 0.56, 0.08], turn: [36, 0, 0], at: [0.2, 0.23, 0], copies: 2, spin: [0, 180, 0], mirror: true, color: "#d9801c", color_to: "#ffc04d"}
    - {use: _log, size: [0.62, 0.62, 1.08], turn: [0, 90, 0], at: [0, 0.32, 0]}
