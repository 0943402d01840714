models:
  _fringe:
    - {shape: ball, size: [0.15, 0.2, 0.07], at: [-0.42, 0.03, 0.475], turn: [-42, 0, 0], copies: 7, step: [0.14, 0, 0], sides: 6, color: "#d18d28", color_to: "#f0ba4a", gloss: 0}
