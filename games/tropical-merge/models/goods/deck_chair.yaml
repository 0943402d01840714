models:
  deck_chair:
    - {use: _chair, size: [1, 0.88, 0.92], turn: [0, -35, 0], at: [-0.06, 0, 0.07]}
    - {use: _goods_parasol, turn: [-6, 0, 14], at: [0.1, 0.85, -0.24]}
  _canvas:  # One stripe.
    - {shape: box, size: [0.1, 0.035, 0.4], turn: [-10, 0, 0], at: [0, 0.24, 0.2]}
    - {shape: box, size: [0.1, 0.54, 0.035], turn: [-30, 0, 0], at: [0, 0.43, -0.12]}
  _chair:
    - {use: _canvas, at: [-0.19, 0, 0], copies: 3, step: [0.19, 0, 0], color: "#1682f5"}
    - {use: _canvas, at: [0.095, 0, 0], mirror: true, color: "#ffffff"}
    - {shape: tube, points: [[0.27, 0.02, 0.12], [0.27, 0.71, -0.28]], thickness: 0.065, sides: 8, mirror: true, color: "#b5622a"}
    - {shape: tube, points: [[0.27, 0.02, -0.34], [0.27, 0.29, 0.41]], thickness: 0.065, sides: 8, mirror: true, color: "#b5622a"}
    - {shape: tube, points: [[0.27, 0.02, 0.38], [0.27, 0.27, 0.33]], thickness: 0.06, sides: 8, mirror: true, color: "#9c4f1f"}
    - {shape: tube, points: [[0.27, 0.02, -0.34], [0.27, 0.52, -0.18]], thickness: 0.06, sides: 8, mirror: true, color: "#9c4f1f"}
    - {shape: box, size: [0.61, 0.065, 0.065], at: [0, 0.69, -0.27], copies: 2, step: [0, -0.41, 0.68], color: "#c9772f"}
  _goods_gore:  # An eighth of a parasol.
    - {shape: slab, points: [[0, 0], [-0.165, -0.44], [0, -0.48], [0.165, -0.44]], thickness: 0.02, round: 0.025, turn: [-62, 0, 0], at: [0, 0.2, 0]}
  _goods_parasol:
    - {use: _goods_gore, copies: 4, spin: [0, 90, 0], color: "#f5303f"}
    - {use: _goods_gore, turn: [0, 45, 0], copies: 4, spin: [0, 90, 0], color: "#ffffff"}
    - {size: 0.09, at: [0, 0.22, 0], color: "#ffc714"}
    - {shape: cylinder, size: [0.05, 0.98, 0.05], at: [0, -0.38, 0], color: "#9c4f1f"}
