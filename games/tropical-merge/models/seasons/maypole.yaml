models:
  maypole:
    - {size: [0.98, 0.16, 0.94], at: [0, 0.04, 0], sides: 20, color: "#23902f", color_to: "#6fd43a"}
    - {shape: cylinder, size: [0.1, 1.1, 0.1], at: [0, 0.57, 0], color: "#ffffff", glow: 0.4}
    - {shape: ring, size: 0.125, thickness: 0.3, turn: [0, 0, 25], at: [0, 0.18, 0], copies: 6, step: [0, 0.12, 0], color: "#f5303f"}
    - {use: _maypole_ribbon, turn: [0, 22, 0], copies: 2, spin: [0, 180, 0], color: "#ff4f9e"}
    - {use: _maypole_ribbon, turn: [0, 78, 0], copies: 2, spin: [0, 180, 0], color: "#ffd22e"}
    - {use: _maypole_ribbon, turn: [0, 138, 0], copies: 2, spin: [0, 180, 0], color: "#1f9ff5"}
    - {shape: ring, size: 0.5, thickness: 0.2, at: [0, 0.92, 0], color: "#169a3e", color_to: "#6fdc3c"}  # wreath
    - {use: _nature_pink, size: 0.17, turn: [-35, 0, 0], at: [0, 0.95, 0.24], copies: 4, spin: [0, 90, 0]}
    - {use: _nature_white, size: 0.15, turn: [-35, 45, 0], at: [0.17, 0.95, 0.17], copies: 4, spin: [0, 90, 0]}
    - {size: 0.17, at: [0, 1.13, 0], color: "#ffc714", gloss: 0.8}
  _maypole_ribbon:
    - {shape: tube, curved: true, points: [[0, 0.92, 0.1], [0.05, 0.6, 0.2], [0.08, 0.3, 0.33], [0.07, 0.1, 0.42]], thickness: [0.045, 0.07], sides: 6, glow: 0.2}
    - {size: 0.1, at: [0.07, 0.1, 0.42], sides: 8}
