models:
  floating_barrel:
    - {use: _flotsam_water, size: 0.9}
    - {use: _floating_barrel_body, turn: [0, 0, -18], at: [0, 0.37, 0]}
  _floating_barrel_body:
    - {shape: lathe, curved: true, points: [[0.22, -0.31], [0.285, 0], [0.22, 0.31]], color: "#5f3015"}
    - {shape: tube, curved: true, points: [[0, -0.33, 0.18], [0, 0, 0.245], [0, 0.33, 0.18]], thickness: [0.11, 0.14, 0.11], sides: 6, copies: 12, spin: [0, 30, 0], color: "#a3521b", color_to: "#d98b3a"}  # staves
    - {shape: ring, size: [0.6, 1, 0.6], thickness: 0.08, at: [0, -0.18, 0], copies: 2, step: [0, 0.36, 0], sides: 18, color: "#4a5f85", gloss: 0.6}
    - {shape: cylinder, size: [0.38, 0.02, 0.38], at: [0, 0.33, 0], color: "#f0b563"}
    - {shape: box, size: [0.015, 0.02, 0.34], at: [0.06, 0.335, 0], mirror: true, color: "#a3521b"}
