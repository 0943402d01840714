models:
  maraca:
    - {use: _maraca, size: [1.15, 1.05, 1.15], turn: [-25, 0, -38], at: [-0.26, 0.05, 0.15]}
  _maraca:
    - {size: [0.42, 0.48, 0.42], sides: 20, at: [0, 0.6, 0], color: "#f5303f", gloss: 0.6}
    - {shape: cylinder, size: [0.43, 0.13, 0.43], sides: 20, at: [0, 0.6, 0], color: "#ffd21f", gloss: 0.4}
    - {shape: ring, size: 0.44, thickness: 0.09, sides: 20, at: [0, 0.53, 0], copies: 2, step: [0, 0.14, 0], color: "#14b85c"}
    - {size: 0.07, sides: 8, at: [0, 0.6, 0.2], copies: 9, spin: [0, 40, 0], color: "#1f6fe8"}
    - {shape: lathe, curved: true, points: [[0.02, -0.02], [0.065, 0.04], [0.05, 0.16], [0.04, 0.3], [0.08, 0.4]], color: "#9c4f1f", color_to: "#d9862b"}
