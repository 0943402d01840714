models:
  _grill_lemon:
    - {shape: cylinder, size: [1, 0.14, 1], turn: [90, 0, 0], color: "#ffd60a", glow: 0.3}
    - {use: _punch_slice, size: [0.84, 0.84, 1.1], color: "#fffbd8"}
    - {shape: slab, points: [[0, 0.05], [0.15, 0.33], [0, 0.38], [-0.15, 0.33]], thickness: 0.22, round: 0, copies: 6, spin: [0, 0, 60], color: "#ffe62b", glow: 0.4}
