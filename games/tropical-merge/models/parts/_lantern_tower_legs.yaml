models:
  _lantern_tower_legs:
    - {shape: tube, points: [[0.29, 0, 0.29], [0.21, 0.16, 0.21], [0.17, 0.38, 0.17], [0.16, 0.6, 0.16]], curved: true, thickness: [0.1, 0.075, 0.065], sides: 8, copies: 4, spin: [0, 90, 0], color: "#6b3a1c", color_to: "#b86a30"}
    - {shape: box, size: [0.46, 0.04, 0.03], at: [0, 0.36, 0.18], turn: [0, 0, 42], copies: 4, spin: [0, 90, 0], mirror: true, color: "#d99548"}
    - {shape: box, size: [0.42, 0.04, 0.04], at: [0, 0.19, 0.2], copies: 4, spin: [0, 90, 0], color: "#8f5226"}
