models:
  geode:
    - {use: _crystal_rocks, size: [0.9, 0.7, 0.8]}
    - {use: _geode, size: [0.92, 1, 1], turn: [48, -26, 0], at: [-0.02, 0.43, 0.04]}
    - {use: _sparkle, size: 0.22, at: [0.22, 0.72, 0.14]}
  _geode:  # Lies open side up.
    - {shape: lathe, points: [[0.14, -0.38], [0.36, -0.28], [0.47, -0.07], [0.41, 0.06], [0.34, 0.06], [0.2, -0.14]], sides: 7, smooth: false, color: "#3a3c5c", color_to: "#747a9e"}
    - {size: [0.3, 0.3, 0.24], turn: [20, 30, 0], at: [0.1, -0.1, 0.33], copies: 5, spin: [0, 68, 0], sides: 5, smooth: false, color: "#4a4e70", color_to: "#747a9e"}
    - {shape: ring, size: 0.72, thickness: 0.08, at: [0, 0.06, 0], sides: 7, color: "#ffe0f5", glow: 0.3}
    - {size: [0.6, 0.1, 0.6], at: [0, -0.05, 0], color: "#5c0848"}
    - {use: _crystal_rose, size: [0.34, 0.22, 0.34], turn: [-50, 0, 15], at: [0, -0.03, 0.29], copies: 9, spin: [0, 41, 0]}
    - {use: _crystal_rose, size: [0.5, 0.42, 0.5], turn: [-48, 0, 12], at: [0, -0.05, 0.17]}
    - {use: _crystal_point, size: [0.38, 0.3, 0.38], turn: [-30, 0, -25], at: [0.08, -0.04, 0.17]}
