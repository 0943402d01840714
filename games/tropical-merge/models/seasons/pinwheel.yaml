models:
  pinwheel:
    - {shape: tube, points: [[-0.1, 0, 0.12], [0.03, 0.62, -0.08]], thickness: 0.07, color: "#9a3cff"}
    - {use: _wheel, size: 1.12, turn: [-28, 0, 18], at: [0.03, 0.65, 0]}
  _vane:
    - {shape: slab, points: [[0, 0], [0, 0.42], [0.17, 0.17]], thickness: 0.015, round: 0.005}
    - {shape: slab, points: [[0, 0], [0, 0.42], [-0.13, 0.13]], thickness: 0.015, round: 0.015, turn: [0, 35, 0]}
  _wheel:
    - {use: _vane, color: "#f5303f"}
    - {use: _vane, turn: [0, 0, 90], color: "#1f8fff"}
    - {use: _vane, turn: [0, 0, 180], color: "#ff9d12"}
    - {use: _vane, turn: [0, 0, 270], color: "#1cc25a"}
    - {size: 0.13, at: [0, 0, 0.05], color: "#ffffff", gloss: 0.6}
