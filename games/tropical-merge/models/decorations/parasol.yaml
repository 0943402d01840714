models:
  parasol:
    - {shape: box, size: [0.8, 0.03, 0.42], at: [0.03, 0.015, 0.12], turn: [0, -20, 0], color: "#1890e0"}  # a towel
    - {shape: box, size: [0.09, 0.035, 0.42], at: [-0.2, 0.017, 0.036], turn: [0, -20, 0], copies: 3, step: [0.23, 0, 0.084], color: "#fffaf0"}
    - {use: _island_parasol, size: 0.9, at: [0.02, 0.92, -0.14], turn: [-5, 0, -10]}
    - {shape: ball, size: 0.22, at: [0.32, 0.13, 0.28], color: "#ff7a14", color_to: "#ffd230", gloss: 0.6}
  _island_gore:
    - {shape: slab, points: [[0, 0], [0.17, 0.52], [0.1, 0.58], [0, 0.6], [-0.1, 0.58], [-0.17, 0.52]], thickness: 0.015, turn: [114, 0, 0], round: 0.025, color: "#ffffff"}
  _island_parasol:
    - {use: _island_gore, copies: 5, spin: [0, 72, 0], color: "#f0483e"}
    - {use: _island_gore, turn: [0, 36, 0], copies: 5, spin: [0, 72, 0], color: "#fffaf0"}
    - {shape: ball, size: 0.1, at: [0, 0.03, 0], color: "#ffd230"}
    - {shape: cylinder, size: [0.05, 1, 0.05], at: [0, -0.5, 0], color: "#fffaf0"}
