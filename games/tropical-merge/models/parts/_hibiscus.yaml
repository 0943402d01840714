models:
  _hibiscus:  # Faces the viewer, one unit wide.
    - {shape: slab, curved: true, points: [[0, 0], [0.16, 0.14], [0.24, 0.34], [0.14, 0.48], [0, 0.5], [-0.14, 0.48], [-0.24, 0.34], [-0.16, 0.14]], thickness: 0.02, round: 0.03, turn: [16, 14, 0], copies: 5, spin: [0, 0, 72], color: "#d10f38", color_to: "#ff5566", gloss: 0.25}
    - {size: [0.11, 0.22, 0.08], at: [0, 0.09, 0.06], turn: [16, 0, 0], copies: 5, spin: [0, 0, 72], sides: 8, color: "#8f0a35"}  # throat
    - {shape: tube, curved: true, points: [[0, 0, 0.04], [0.04, 0.05, 0.22], [0.15, 0.17, 0.36]], thickness: 0.06, sides: 6, color: "#ffe9a0"}  # pistil
    - {size: 0.085, at: [0.11, 0.21, 0.38], copies: 2, step: [0.08, -0.06, 0], sides: 8, color: "#ffd21f", glow: 0.4}
    - {size: 0.085, at: [0.19, 0.23, 0.39], sides: 8, color: "#ffd21f", glow: 0.4}
