models:
  _turtle_shell:  # A dome one unit wide.
    - {size: [0.94, 0.8, 0.94], sides: 18, color: "#5f3015"}
    - {shape: lathe, points: [[0.2, 0], [0.19, 0.05], [0.12, 0.08]], sides: 6, at: [0, 0.35, 0], color: "#d9822b", color_to: "#ffb545", gloss: 0.5}
    - {shape: lathe, points: [[0.2, -0.04], [0.185, 0.05], [0.12, 0.085]], sides: 6, turn: [52, 0, 0], at: [0, 0.23, 0.29], copies: 6, spin: [0, 60, 0], color: "#b85f1f", color_to: "#f09a38", gloss: 0.5}
    - {size: [0.27, 0.15, 0.16], at: [0, 0.02, 0.46], copies: 12, spin: [0, 30, 0], sides: 8, color: "#f0b53a", color_to: "#ffe07a"}  # rim
