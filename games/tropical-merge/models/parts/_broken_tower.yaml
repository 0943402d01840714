models:
  _broken_tower:
    - {shape: lathe, points: [[0.5, 0], [0.44, 0.6]], sides: 10, smooth: false, color: "#999083", color_to: "#d2c9b8", gloss: 0}
    - {shape: cylinder, size: [0.7, 0.02, 0.7], at: [0, 0.6, 0], color: "#3d352f"}  # the hollow
    - {use: _stump, size: [0.27, 0.5, 0.1], at: [0.25, 0.58, -0.3], turn: [0, 140, 0], copies: 2, spin: [0, 36, 0], color: "#d2c9b8"}
    - {use: _stump, size: [0.27, 0.3, 0.1], at: [-0.21, 0.58, -0.33], turn: [0, 212, 0], copies: 2, spin: [0, 36, 0], color: "#d2c9b8"}
    - {use: _stump, size: [0.27, 0.14, 0.1], at: [-0.38, 0.58, 0.09], turn: [0, -76, 0], copies: 2, spin: [0, 36, 0], color: "#d2c9b8"}
    - {use: _stump, size: [0.27, 0.2, 0.1], at: [0.38, 0.58, -0.09], turn: [0, 104, 0], color: "#d2c9b8"}
    - {use: _arch, size: [0.3, 0.42, 0.1], at: [0, 0, 0.44], color: "#3d352f"}
    - {shape: box, size: [0.44, 0.07, 0.04], at: [0, 0.22, 0.5], turn: [0, 0, 22], color: "#a8927a"}
    - {shape: box, size: [0.16, 0.08, 0.05], at: [0.35, 0.42, 0.27], turn: [0, 54, 0], color: "#6f6962"}
    - {shape: box, size: [0.16, 0.08, 0.05], at: [0.45, 0.2, 0.13], turn: [0, 74, 0], color: "#6f6962"}
