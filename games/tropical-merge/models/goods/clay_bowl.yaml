models:
  clay_bowl:
    - {shape: lathe, curved: true, points: [[0.18, 0], [0.19, 0.04], [0.31, 0.15], [0.37, 0.34], [0.33, 0.34], [0.25, 0.18], [0, 0.11]], sides: 24, color: "#b03c16", color_to: "#f0783a", gloss: 0.3}
    - {shape: lathe, curved: true, points: [[0, 0.115], [0.22, 0.16], [0.33, 0.33], [0.315, 0.33], [0.22, 0.19], [0, 0.14]], sides: 24, color: "#08788f", color_to: "#25d5cc", gloss: 0.7}  # glaze
    - {shape: ring, size: 0.77, thickness: 0.09, at: [0, 0.34, 0], sides: 24, color: "#f5803f", gloss: 0.3}
    - {size: [0.075, 0.075, 0.03], turn: [20, 0, 0], at: [0, 0.22, 0.34], copies: 14, spin: [0, 25.71, 0], sides: 8, color: "#fff0cc", glow: 0.4}
