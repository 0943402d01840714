models:
  star_lamp:
    - {shape: lathe, points: [[0.27, 0], [0.27, 0.06], [0.2, 0.12], [0.07, 0.16], [0.05, 0.36]], sides: 18, color: "#32289a", color_to: "#6a5af0", gloss: 0.6}
    - {shape: ring, size: 0.56, thickness: 0.08, at: [0, 0.05, 0], sides: 18, color: "#ffc61f", gloss: 0.7}
    - {use: _star, size: [0.84, 0.84, 0.5], turn: [-20, 0, 0], at: [0, 0.56, -0.02], color: "#ff9410"}
    - {shape: slab, points: [[0, 0.5], [0.15, 0.2], [0.48, 0.15], [0.24, -0.08], [0.29, -0.4], [0, -0.25], [-0.29, -0.4], [-0.24, -0.08], [-0.48, 0.15], [-0.15, 0.2]], thickness: 0.08, round: 0.07, size: 0.7, turn: [-20, 0, 0], at: [0, 0.575, 0.02], color: "#ffdc2e", color_to: "#fffab0", glow: 0.9}
    - {use: _critter_eye, size: 0.085, turn: [-20, 0, 0], at: [-0.07, 0.62, 0.08], copies: 2, step: [0.14, 0, 0]}
    - {use: _critter_smile, size: 0.09, turn: [-20, 0, 0], at: [0, 0.545, 0.115]}
    - {shape: tube, points: [[0.05, 0.3, 0.02], [0.25, 0.3, 0.06], [0.26, 0.19, 0.08]], thickness: 0.02, sides: 6, color: "#32289a"}  # pull cord
    - {size: 0.06, at: [0.26, 0.18, 0.08], sides: 8, color: "#ff5f9e"}
    - {use: _sparkle, size: 0.17, at: [0.26, 0.87, 0]}
