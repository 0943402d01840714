models:
  painted_vase:
    - {shape: lathe, curved: true, points: [[0.19, 0], [0.17, 0.08], [0.28, 0.28], [0.33, 0.48], [0.25, 0.66], [0.12, 0.77], [0.12, 0.87], [0.2, 0.98]], sides: 20, color: "#1230b0", color_to: "#3a86ff", gloss: 0.8}
    - {shape: lathe, curved: true, points: [[0.292, 0.29], [0.329, 0.39], [0.339, 0.48], [0.312, 0.58]], sides: 20, color: "#ffffff", gloss: 0.7, glow: 0.25}
    - {use: _nature_pink, size: 0.24, turn: [5, 0, 0], at: [0, 0.44, 0.335], copies: 7, spin: [0, 51.43, 0]}
    - {shape: ring, size: 0.65, thickness: 0.06, at: [0, 0.59, 0], sides: 20, color: "#ffc61f", gloss: 0.7}
    - {shape: ring, size: 0.43, thickness: 0.13, at: [0, 0.03, 0], copies: 2, step: [0, 0.95, 0], sides: 20, color: "#ffc61f", gloss: 0.7}
    - {size: [0.33, 0.03, 0.33], at: [0, 0.985, 0], color: "#101c5c"}
