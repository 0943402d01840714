models:
  kite:
    - {use: _kite, size: 1.05, turn: [-25, 0, -32], at: [0.12, 0.76, -0.08]}
    - {shape: tube, curved: true, points: [[-0.16, 0.35, 0.11], [-0.34, 0.22, 0.15], [-0.3, 0.09, 0.2], [-0.05, 0.08, 0.22], [0.18, 0.13, 0.2], [0.38, 0.09, 0.2]], thickness: 0.04, sides: 8, color: "#6a32c9"}
    - {use: _tie, turn: [-25, 0, -20], at: [-0.35, 0.19, 0.19], color: "#ff2f78"}
    - {use: _tie, turn: [-25, 0, 95], at: [-0.05, 0.1, 0.24], color: "#ff8a12"}
    - {use: _tie, turn: [-25, 0, 85], at: [0.25, 0.13, 0.23], color: "#1f8fff"}
  _kite:
    - {shape: slab, points: [[0, 0], [0, 0.3], [-0.33, 0]], thickness: 0.02, round: 0.01, color: "#f5303f"}
    - {shape: slab, points: [[0, 0], [0, 0.3], [0.33, 0]], thickness: 0.02, round: 0.01, color: "#ffb310"}
    - {shape: slab, points: [[0, 0], [0, -0.52], [-0.33, 0]], thickness: 0.02, round: 0.01, color: "#1f8fff"}
    - {shape: slab, points: [[0, 0], [0, -0.52], [0.33, 0]], thickness: 0.02, round: 0.01, color: "#1cc25a"}
    - {shape: box, size: [0.035, 0.84, 0.04], at: [0, -0.11, 0.02], color: "#ffffff"}
    - {shape: box, size: [0.68, 0.035, 0.04], at: [0, 0, 0.02], color: "#ffffff"}
  _tie:
    - {shape: slab, points: [[-0.01, 0], [0.11, 0.07], [0.11, -0.07]], thickness: 0.02, mirror: true}
