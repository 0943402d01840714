models:
  coin_pouch:
    - {shape: lathe, curved: true, points: [[0.2, 0], [0.38, 0.1], [0.41, 0.28], [0.31, 0.47], [0.18, 0.58]], sides: 20, color: "#7a24c9", color_to: "#b558ff", gloss: 0.25}
    - {shape: lathe, points: [[0.17, 0.57], [0.22, 0.68], [0.29, 0.76]], color: "#9a3ce8"}
    - {size: [0.19, 0.11, 0.11], at: [0, 0.76, 0.26], copies: 9, spin: [0, 40, 0], color: "#b866ff"}  # frill
    - {shape: ring, size: 0.47, thickness: 0.17, at: [0, 0.57, 0.02], color: "#ffc714", gloss: 0.5}  # drawstring
    - {size: [0.44, 0.22, 0.44], at: [0, 0.78, 0], color: "#f5a400", gloss: 0.6}
    - {use: _coin, size: 0.27, turn: [55, 25, 0], at: [0.09, 0.91, 0.04]}
    - {use: _coin, size: 0.27, turn: [60, -25, 0], at: [-0.1, 0.93, -0.04]}
    - {use: _star, size: 0.33, turn: [-15, 0, 0], at: [0, 0.29, 0.41], color: "#ffd21f"}
    - {use: _coin, size: 0.27, at: [0.34, 0.03, 0.3], copies: 3, step: [0, 0.055, 0]}
    - {use: _coin, size: 0.27, turn: [40, -25, 0], at: [-0.33, 0.1, 0.33]}
