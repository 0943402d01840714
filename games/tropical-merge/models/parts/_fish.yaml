models:
  _fish:  # Its head is to the left.
    - {size: [0.7, 0.5, 0.28], sides: 24, at: [-0.08, 0, 0], color: "#ff9a1f", color_to: "#ff4d12", gloss: 0.5}
    - {shape: cylinder, size: [0.51, 0.1, 0.29], sides: 24, turn: [0, 0, 90], at: [-0.08, 0, 0], color: "#ffffff", glow: 0.3}  # stripe
    - {shape: cylinder, size: [0.37, 0.08, 0.215], taper: 1.2, sides: 24, turn: [0, 0, 90], at: [0.13, 0, 0], color: "#ffffff", glow: 0.3}
    - {shape: slab, curved: true, points: [[0.2, 0], [0.34, 0.16], [0.48, 0.21], [0.43, 0], [0.48, -0.21], [0.34, -0.16]], thickness: 0.03, round: 0.03, color: "#f0421a"}
    - {shape: slab, curved: true, points: [[-0.22, 0.18], [-0.06, 0.35], [0.14, 0.3], [0.15, 0.14]], thickness: 0.03, color: "#f0421a"}
    - {size: [0.2, 0.11, 0.05], turn: [0, -20, -35], at: [0, -0.11, 0.16], color: "#f0421a"}  # side fin
    - {use: _eye, size: 0.16, turn: [0, -20, 0], at: [-0.26, 0.06, 0.11]}
    - {size: [0.1, 0.06, 0.12], at: [-0.42, -0.02, 0], copies: 2, step: [0.01, -0.045, 0], color: "#f0421a"}  # lips
