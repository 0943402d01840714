models:
  compass:
    - {use: _compass_body, turn: [-36, -12, 0], at: [0, 0.36, 0.06]}
  _compass_needle:
    - {shape: slab, points: [[-0.075, 0], [0.075, 0], [0, 0.25]], thickness: 0.025, round: 0.01, color: "#f01e32", glow: 0.3}
    - {shape: slab, points: [[0.075, 0], [-0.075, 0], [0, -0.25]], thickness: 0.025, round: 0.01, color: "#1a5fd6", glow: 0.3}
    - {size: 0.07, at: [0, 0, 0.02], sides: 8, color: "#ffc714", gloss: 0.8}
  _compass_body:
    - {shape: cylinder, size: [0.68, 0.16, 0.68], sides: 24, turn: [90, 0, 0], at: [0, 0, -0.06], color: "#c96f00", color_to: "#f59f00", gloss: 0.6}
    - {shape: ring, size: 0.72, thickness: 0.13, sides: 24, turn: [90, 0, 0], at: [0, 0, 0.03], color: "#f09600", color_to: "#ffd52b", gloss: 0.8}
    - {shape: cylinder, size: [0.58, 0.02, 0.58], sides: 24, turn: [90, 0, 0], at: [0, 0, 0.025], color: "#fffbea", glow: 0.5}
    - {shape: slab, points: [[-0.06, 0], [0.06, 0], [0, 0.27]], thickness: 0.01, round: 0, at: [0, 0, 0.04], copies: 4, spin: [0, 0, 90], color: "#2c4a78"}  # rose
    - {use: _compass_needle, size: 1.1, turn: [0, 0, -42], at: [0, 0, 0.07]}
    - {shape: cylinder, size: [0.13, 0.09, 0.13], at: [0, 0.38, -0.03], color: "#f5a300", gloss: 0.8}
    - {shape: ring, size: 0.2, thickness: 0.25, turn: [90, 0, 0], at: [0, 0.48, -0.03], color: "#ffc714", gloss: 0.8}
