models:
  silver_palm:
    - {shape: tube, curved: true, points: [[0.12, 0, 0], [0.11, 0.3, 0], [0.04, 0.62, 0], [-0.05, 0.92, 0]], thickness: [0.22, 0.15, 0.12, 0.11], sides: 8, color: "#665c9e", color_to: "#cfd0ee", gloss: 0.6}
    - {shape: ring, size: 0.195, thickness: 0.2, turn: [0, 0, 6], at: [0.125, 0.16, 0], copies: 2, step: [-0.02, 0.18, 0], color: "#e2e2fa", gloss: 0.6}
    - {shape: ring, size: 0.165, thickness: 0.2, turn: [0, 0, 14], at: [0.07, 0.52, 0], color: "#e2e2fa", gloss: 0.6}
    - {use: _silver_palm_crown, turn: [-12, 0, 8], at: [-0.05, 0.96, 0]}
    - {use: _star, size: 0.13, turn: [-30, 0, 10], at: [-0.38, 0.66, 0.16], copies: 2, step: [0.7, 0.1, 0.04]}
    - {use: _star, size: 0.11, turn: [-30, 0, -15], at: [-0.16, 1.1, 0.2], copies: 2, step: [0.3, 0.1, -0.1]}
    - {use: _sparkle, size: 0.14, at: [-0.38, 1.2, 0], copies: 2, step: [0.22, -0.6, 0.2]}
  _silver_palm_frond:
    - {shape: tube, curved: true, points: [[0, 0, 0], [0, 0.2, 0.16], [0, 0.12, 0.35], [0, -0.26, 0.48]], thickness: [0.05, 0.17, 0.16, 0.01], size: [1, 0.5, 1], sides: 6, color: "#8a68dc", color_to: "#f0eaff", gloss: 0.7, glow: 0.2}
  _silver_palm_crown:
    - {use: _silver_palm_frond, turn: [10, 12, 0], copies: 8, spin: [0, 45, 0]}
    - {use: _silver_palm_frond, size: 0.72, turn: [-28, 30, 0], copies: 5, spin: [0, 72, 0]}
