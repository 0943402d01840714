models:
  ice_lolly:
    - {use: _lolly, size: [1.15, 1.03, 1.1], turn: [-24, -15, -24], at: [-0.18, 0.02, 0.12]}
  _lolly:
    - {shape: box, size: [0.1, 0.3, 0.05], round: 0.025, at: [0, 0.14, 0], color: "#c9803a"}
    - {shape: box, size: [0.38, 0.13, 0.16], round: 0.04, at: [0, 0.29, 0], color: "#22c44e", gloss: 0.5}
    - {shape: box, size: [0.37, 0.1, 0.155], round: 0.02, at: [0, 0.36, 0], color: "#f0ffe0"}
    - {shape: slab, curved: true, points: [[-0.17, 0.4], [0.17, 0.4], [0.18, 0.52], [0.17, 0.71], [0.09, 0.81], [-0.09, 0.81], [-0.17, 0.71], [-0.18, 0.52]], thickness: 0.11, round: 0.03, color: "#ff5577", color_to: "#f51f4b", gloss: 0.5}
    - {size: [0.04, 0.07, 0.03], at: [0.08, 0.52, 0.08], copies: 2, step: [-0.01, 0.17, 0], mirror: true, color: "#3a1a24"}  # melon seeds
    - {size: [0.04, 0.07, 0.03], at: [0, 0.6, 0.085], color: "#3a1a24"}
