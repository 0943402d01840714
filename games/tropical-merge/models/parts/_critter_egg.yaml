models:
  _critter_egg:  # One unit tall.
    - {shape: lathe, curved: true, points: [[0, 0], [0.23, 0.06], [0.39, 0.32], [0.35, 0.65], [0.19, 0.93], [0, 1]], sides: 20, gloss: 0.55, glow: 0.15}
