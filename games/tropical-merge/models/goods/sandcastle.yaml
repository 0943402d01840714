models:
  sandcastle:
    - {shape: cylinder, size: [0.96, 0.03, 0.82], sides: 24, at: [0, 0.015, 0], color: "#19b8ee", gloss: 0.4}  # moat
    - {size: [0.84, 0.14, 0.64], at: [0, 0.04, 0], color: "#d9862b"}
    - {use: _turret, size: 1.4, at: [0, 0.08, -0.08]}
    - {use: _turret, size: 0.95, at: [0.27, 0.05, 0.1], mirror: true}
    - {shape: box, size: [0.42, 0.27, 0.16], at: [0, 0.19, 0.17], color: "#dd8c2e", color_to: "#f9c257"}
    - {shape: box, size: [0.15, 0.24, 0.16], round: 0.075, at: [0, 0.16, 0.2], color: "#743610"}  # gate
    - {shape: cylinder, size: [0.035, 0.42, 0.035], at: [0, 0.84, -0.08], color: "#743610"}
    - {shape: slab, points: [[0, 0.85], [0.28, 0.95], [0, 1.05]], thickness: 0.02, at: [0.01, 0, -0.08], color: "#f5303f"}
    - {use: _star, size: 0.2, turn: [-50, 0, 15], at: [0.17, 0.11, 0.32], color: "#ff4f7e"}
  _turret:
    - {shape: cylinder, size: [0.27, 0.36, 0.27], taper: 0.82, at: [0, 0.18, 0], color: "#d9862b", color_to: "#f5b54a"}
    - {shape: cylinder, size: [0.29, 0.07, 0.29], at: [0, 0.37, 0], color: "#e0932f"}
    - {shape: box, size: [0.08, 0.09, 0.06], at: [0, 0.44, 0.11], copies: 5, spin: [0, 72, 0], color: "#f9c257"}
    - {shape: box, size: [0.06, 0.1, 0.04], round: 0.02, at: [0, 0.25, 0.105], color: "#743610"}  # window
