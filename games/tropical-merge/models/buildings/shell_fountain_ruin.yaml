models:
  shell_fountain_ruin:
    - {shape: cylinder, size: [0.94, 0.05, 0.94], at: [0, 0.025, 0], sides: 12, smooth: false, color: "#655a4c"}
    - {shape: box, size: [0.23, 0.17, 0.1], at: [-0.22, 0.085, 0.39], turn: [0, -30, 0], copies: 8, spin: [0, -30, 0], color: "#99938a", color_to: "#ccc5b8"}
    - {shape: box, size: [0.22, 0.1, 0.1], at: [0.1, 0.05, 0.45], turn: [10, 25, 10], color: "#99938a", color_to: "#ccc5b8"}
    - {shape: lathe, points: [[0.15, 0.04], [0.09, 0.18], [0.1, 0.32], [0.19, 0.4]], sides: 6, turn: [0, 0, 8], smooth: false, color: "#99938a", color_to: "#ccc5b8"}
    - {use: _stump, size: [0.2, 0.2, 0.08], at: [-0.07, 0.38, -0.06], color: "#bdb6aa"}
    - {use: _island_scallop, size: 0.66, at: [0.18, 0.1, 0.14], turn: [-42, 0, -35], color: "#a0948c"}
    - {use: _rubble, at: [0.33, 0, 0.36]}
    - {use: _rubble, size: 0.8, at: [-0.2, 0.04, 0.17]}
    - {use: _island_tuft, size: 0.6, at: [-0.42, 0, 0.3], color: "#9a9450"}
