models:
  amethyst:
    - {use: _crystal_rocks, size: 0.78}
    - {use: _crystal_point, size: [0.8, 0.72, 0.8], at: [0, 0.08, -0.03]}
    - {use: _crystal_point, size: [0.6, 0.54, 0.6], turn: [0, 0, 32], at: [-0.07, 0.08, 0.03]}
    - {use: _crystal_point, size: [0.56, 0.48, 0.56], turn: [0, 0, -38], at: [0.07, 0.08, 0.04]}
    - {use: _crystal_point, size: [0.42, 0.3, 0.42], turn: [25, 0, -8], at: [0, 0.1, 0.13]}
    - {use: _sparkle, size: 0.2, at: [0.13, 0.68, 0.14]}
