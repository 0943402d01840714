models:
  steel_drum:   # A painted oil barrel, and two mallets.
    - {use: _pan, size: 0.9, at: [0, 0.58, 0]}
    - {shape: cylinder, size: [0.73, 0.17, 0.73], sides: 24, at: [0, 0.43, 0], color: "#f5303f", gloss: 0.4}
    - {shape: cylinder, size: [0.73, 0.17, 0.73], sides: 24, at: [0, 0.26, 0], color: "#ffd21f", gloss: 0.4}
    - {shape: cylinder, size: [0.73, 0.17, 0.73], sides: 24, at: [0, 0.09, 0], color: "#14c864", gloss: 0.4}
    - {shape: ring, size: 0.78, thickness: 0.06, sides: 24, at: [0, 0.03, 0], color: "#dcebfa", gloss: 0.9}
    - {shape: tube, points: [[-0.13, 0.66, 0], [0.22, 1.02, -0.05]], thickness: 0.06, sides: 8, copies: 2, step: [0.24, -0.04, 0.08], color: "#a8561f"}
    - {size: 0.18, at: [-0.13, 0.66, 0], copies: 2, step: [0.24, -0.04, 0.08], color: "#f5303f", gloss: 0.5}
  _pan:  # A shallow bowl of bright steel, with its rim at the origin.
    - {shape: lathe, points: [[0.4, -0.1], [0.4, 0], [0.37, 0], [0.25, -0.04], [0, -0.06]], sides: 24, color: "#4a6a9c", color_to: "#7f9cc4", gloss: 0.6}
    - {shape: ring, size: 0.86, thickness: 0.08, sides: 24, color: "#f2f8ff", gloss: 0.9}
    - {size: [0.2, 0.05, 0.19], turn: [-14, 0, 0], at: [0, -0.03, 0.245], copies: 6, spin: [0, 60, 0], color: "#f2f8ff", gloss: 0.9, glow: 0.2}  # notes
    - {size: [0.17, 0.05, 0.17], at: [0, -0.05, 0], color: "#f2f8ff", gloss: 0.9}
