models:
  treasure_chest:
    - {use: _chest, size: 0.96, turn: [0, -25, 0], at: [-0.02, 0, 0.03]}
    - {use: _coin, size: 0.23, at: [0.36, 0.02, 0.44], copies: 2, step: [0.01, 0.05, 0]}
    - {use: _sparkle, size: 0.22, at: [-0.2, 0.85, 0.1]}
  _lid:  # Its hinge is at the origin.
    - {shape: box, size: [0.8, 0.26, 0.52], round: 0.12, at: [0, 0.11, 0.26], color: "#b4541f"}
    - {shape: box, size: [0.84, 0.08, 0.56], at: [0, 0.02, 0.26], color: "#ffc21a", gloss: 0.6}
    - {shape: box, size: [0.7, 0.03, 0.42], at: [0, -0.015, 0.26], color: "#d81e48"}  # lining
    - {shape: box, size: [0.1, 0.27, 0.55], round: 0.05, at: [0.27, 0.125, 0.26], mirror: true, color: "#ffc21a", gloss: 0.6}
  _chest:
    - {shape: box, size: [0.8, 0.42, 0.52], round: 0.03, at: [0, 0.22, 0], color: "#7d3514", color_to: "#b4541f"}
    - {shape: box, size: [0.84, 0.07, 0.56], at: [0, 0.04, 0], copies: 2, step: [0, 0.37, 0], color: "#ffc21a", gloss: 0.6}
    - {shape: box, size: [0.09, 0.4, 0.55], at: [0.27, 0.22, 0], mirror: true, color: "#ffb310", gloss: 0.6}
    - {use: _lid, size: [1, 1, 0.85], turn: [-88, 0, 0], at: [0, 0.45, -0.25]}
    - {size: [0.76, 0.36, 0.5], at: [0, 0.45, 0], color: "#f59f00", color_to: "#ffd633", gloss: 0.6}  # hoard
    - {use: _coin, size: 0.22, turn: [40, 25, 0], at: [-0.22, 0.56, 0.16], copies: 3, step: [0.22, 0, 0.01]}
    - {use: _coin, size: 0.23, turn: [60, 20, 0], at: [-0.2, 0.66, -0.05], copies: 2, step: [0.42, -0.02, 0]}
    - {use: _gem, size: 0.25, turn: [-30, 25, 0], at: [0.01, 0.72, 0.03], color: "#22d3ff"}
    - {shape: box, size: [0.19, 0.22, 0.05], round: 0.03, at: [0, 0.29, 0.28], color: "#ffd633", gloss: 0.6}  # lock
    - {use: _gem, size: 0.12, at: [0, 0.28, 0.31]}
