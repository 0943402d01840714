models:
  _shore_water:
    - {shape: cylinder, size: [0.82, 0.04, 0.82], at: [0, 0.09, 0], sides: 20, color: "#1c9ff5", gloss: 0.6, glow: 0.3}
