models:
  mushroom_pie:
    - {shape: lathe, points: [[0.34, 0], [0.44, 0.2]], sides: 20, smooth: false, color: "#6a2fb8", color_to: "#a657f2", gloss: 0.5}
    - {size: [0.8, 0.3, 0.8], at: [0, 0.22, 0], sides: 20, color: "#6b2a12"}
    - {size: [0.17, 0.12, 0.14], turn: [0, 30, 0], at: [0, 0.23, 0.4], copies: 16, spin: [0, 22.5, 0], sides: 8, color: "#d17a22", color_to: "#ffc05c"}  # crimped crust
    - {shape: tube, curved: true, points: [[-0.37, 0.25, 0.09], [-0.2, 0.335, 0.09], [0, 0.36, 0.09], [0.2, 0.335, 0.09], [0.37, 0.25, 0.09]], thickness: 0.085, sides: 6, turn: [0, 45, 0], copies: 4, spin: [0, 90, 0], color: "#e08f2e", color_to: "#ffc05c"}  # lattice
    - {shape: tube, curved: true, points: [[-0.28, 0.25, 0.25], [0, 0.325, 0.25], [0.28, 0.25, 0.25]], thickness: 0.085, sides: 6, turn: [0, 45, 0], copies: 4, spin: [0, 90, 0], color: "#e08f2e", color_to: "#ffc05c"}
    - {use: _stew_mushroom, size: 0.38, turn: [-18, 0, 6], at: [-0.05, 0.36, -0.03]}
    - {use: _stew_mushroom, size: 0.24, turn: [-18, 0, -25], at: [0.13, 0.35, 0.04]}
    - {use: _nature_leaf, size: 0.22, turn: [-45, 0, 70], at: [-0.08, 0.4, 0.04]}
