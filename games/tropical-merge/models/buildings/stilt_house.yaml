models:
  stilt_house:
    - {use: _stilt_house, turn: [0, -45, 0]}
  _stilt_house:
    - {shape: cylinder, size: [0.08, 0.36, 0.08], at: [0.29, 0.18, 0.29], copies: 4, spin: [0, 90, 0], color: "#8f5226"}
    - {shape: box, size: [0.62, 0.04, 0.03], at: [0, 0.17, 0.29], turn: [0, 0, 20], copies: 4, spin: [0, 90, 0], color: "#c9803a"}
    - {use: _island_deck, size: [0.74, 1, 0.74], at: [0, 0.42, 0]}
    - {shape: box, size: [0.48, 0.38, 0.46], at: [0, 0.6, -0.07], color: "#ff7a5c", color_to: "#ffa878"}
    - {shape: slab, points: [[-0.24, 0], [0.24, 0], [0, 0.22]], thickness: 0.46, at: [0, 0.78, -0.07], round: 0, color: "#ffa878"}
    - {use: _gable, size: [0.66, 0.7, 0.58], at: [0, 0.73, -0.07], color: "#16b0b8"}
    - {use: _door, size: [0.2, 0.29, 1], at: [-0.05, 0.42, 0.165]}
    - {use: _window, size: 0.17, at: [0.245, 0.58, -0.07], turn: [0, 90, 0]}
    - {use: _window, size: 0.1, at: [0, 0.84, 0.165]}
    - {shape: cylinder, size: [0.035, 0.14, 0.035], at: [0.34, 0.49, -0.33], copies: 5, step: [0, 0, 0.165], color: "#fffaf0"}
    - {shape: box, size: [0.04, 0.035, 0.7], at: [0.34, 0.56, 0], color: "#fffaf0"}
    - {shape: box, size: [0.24, 0.035, 0.04], at: [0.23, 0.56, 0.33], color: "#fffaf0"}
    - {shape: tube, points: [[-0.16, 0, 0.54], [-0.16, 0.47, 0.36]], thickness: 0.04, sides: 8, copies: 2, step: [0.2, 0, 0], color: "#eab066"}  # a ladder
    - {shape: box, size: [0.2, 0.03, 0.04], at: [-0.06, 0.09, 0.505], copies: 3, step: [0, 0.11, -0.042], color: "#eab066"}
    - {use: bush, size: 0.3, at: [0.4, 0, 0.05], turn: [0, 45, 0]}
