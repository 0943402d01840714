models:
  beach_hut:
    - {use: _beach_hut, turn: [0, -45, 0]}
  _thatch:
    - {shape: cylinder, size: [1.41, 0.2, 1.41], at: [0, 0.1, 0], sides: 4, taper: 0.66, smooth: false, color: "#dc9a2e", color_to: "#ffd966", gloss: 0}
    - {shape: cylinder, size: [1.05, 0.18, 1.05], at: [0, 0.26, 0], sides: 4, taper: 0.56, smooth: false, color: "#dc9a2e", color_to: "#ffd966", gloss: 0}
    - {shape: cylinder, size: [0.68, 0.2, 0.68], at: [0, 0.43, 0], sides: 4, taper: 0.08, smooth: false, color: "#dc9a2e", color_to: "#ffd966", gloss: 0}
    - {use: _fringe, copies: 4, spin: [0, 90, 0]}
    - {use: _fringe, size: 0.74, at: [0, 0.17, 0], copies: 4, spin: [0, 90, 0]}
  _beach_hut:
    - {use: _island_deck, size: [0.76, 1, 0.8], at: [0, 0.1, 0.02]}
    - {shape: box, size: [0.55, 0.44, 0.52], at: [0, 0.31, -0.03], color: "#10a9b8", color_to: "#3fdcd6"}
    - {shape: cylinder, size: [0.07, 0.46, 0.07], at: [0.27, 0.31, 0.23], mirror: true, color: "#fffaf0"}
    - {shape: cylinder, size: [0.07, 0.46, 0.07], at: [0.27, 0.31, -0.29], color: "#fffaf0"}
    - {use: _door, size: [0.24, 0.33, 1], at: [0, 0.1, 0.235]}
    - {use: _window, size: 0.19, at: [0.28, 0.31, -0.03], turn: [0, 90, 0]}
    - {use: _thatch, size: [0.74, 0.8, 0.72], at: [0, 0.57, -0.03]}
    - {shape: ball, size: 0.09, at: [0, 1, -0.03], color: "#8f5226"}
    - {shape: box, size: [0.26, 0.05, 0.12], at: [0, 0.025, 0.47], color: "#eab066"}
    - {shape: ball, size: [0.17, 0.54, 0.045], at: [0.42, 0.26, -0.27], turn: [-10, 55, 0], color: "#ff4f7e", color_to: "#ffb02e", gloss: 0.5}  # a surfboard
    - {use: _island_pink, size: 0.15, at: [0.08, 0.66, 0.36], turn: [0, 30, 0]}
