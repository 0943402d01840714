models:
  _critter_eggshell:  # The lower half of a broken egg, one unit wide.
    - {shape: lathe, curved: true, points: [[0.18, 0], [0.38, 0.1], [0.48, 0.26], [0.5, 0.4]], sides: 18, color: "#fff8ea", gloss: 0.4, glow: 0.35}
    - {shape: slab, points: [[-0.17, 0.38], [0.17, 0.38], [0, 0.58]], thickness: 0.04, round: 0.01, at: [0, 0, 0.46], copies: 9, spin: [0, 40, 0], color: "#fff8ea", glow: 0.35}
