models:
  firefly_jar:
    - {shape: lathe, points: [[0.23, 0], [0.29, 0.06], [0.29, 0.5], [0.26, 0.57], [0.2, 0.61], [0.2, 0.68]], sides: 20, color: "#14b89a", color_to: "#0c4f8a", gloss: 0.9, glow: 0.3}
    - {shape: ring, size: 0.59, thickness: 0.08, at: [0, 0.04, 0], sides: 20, color: "#8ff0e8", gloss: 0.8}
    - {shape: cylinder, size: [0.47, 0.09, 0.47], at: [0, 0.69, 0], sides: 20, color: "#b8661f", color_to: "#f0ac3c", gloss: 0.6}
    - {size: [0.04, 0.01, 0.04], at: [0, 0.737, 0.11], copies: 5, spin: [0, 72, 0], sides: 6, color: "#4f2a14"}  # air holes
    - {shape: tube, points: [[-0.23, 0.24, 0.18], [-0.23, 0.49, 0.18]], thickness: 0.035, sides: 6, color: "#d8fff8", glow: 0.7}  # glint
    - {use: _firefly_jar_fly, turn: [0, -10, 25], at: [-0.07, 0.41, 0.29]}
    - {use: _firefly_jar_fly, size: 0.9, turn: [0, 35, -25], at: [0.17, 0.32, 0.24]}
    - {use: _firefly_jar_fly, size: 0.9, turn: [0, -5, -10], at: [-0.04, 0.17, 0.29]}
    - {size: 0.05, at: [0.13, 0.13, 0.26], copies: 2, step: [0, 0.36, 0], sides: 6, color: "#f0ff3d", glow: 1}
  _firefly_jar_fly:
    - {size: [0.13, 0.14, 0.08], sides: 10, color: "#f0ff3d", glow: 1}
    - {size: 0.065, at: [0, 0.075, 0.02], sides: 8, color: "#e8651f"}
    - {size: [0.1, 0.05, 0.03], turn: [0, 0, 20], at: [0.07, 0.06, 0.02], mirror: true, sides: 8, color: "#ffffff", glow: 0.8}
