models:
  matchbox:
    - {use: _matchbox_body, turn: [18, -18, 0], at: [0, 0.06, 0.06]}
    - {shape: tube, points: [[-0.12, 0.2, -0.14], [0.06, 0.5, -0.14]], thickness: 0.05, sides: 6, color: "#cf8232"}
    - {use: _flame, size: 0.3, at: [0.07, 0.48, -0.16]}
    - {size: 0.09, at: [0.06, 0.5, -0.1], sides: 8, color: "#d9142e"}
  _matchbox_body:
    - {shape: box, size: [0.42, 0.17, 0.38], at: [-0.08, 0.085, 0], color: "#1a62d6"}
    - {shape: box, size: [0.36, 0.1, 0.02], at: [-0.08, 0.085, 0.185], color: "#6b2a16"}  # striker
    - {shape: box, size: [0.33, 0.02, 0.29], at: [-0.08, 0.165, 0], color: "#ffe14d"}
    - {use: _flame, size: [0.26, 0.25, 0.04], turn: [-90, 0, 0], at: [-0.09, 0.18, 0.125], color: "#f02d1f"}
    - {shape: box, size: [0.26, 0.11, 0.34], at: [0.22, 0.065, 0], color: "#fff6e6"}  # tray
    - {shape: box, size: [0.2, 0.04, 0.04], at: [0.19, 0.13, -0.115], copies: 4, step: [0, 0, 0.077], color: "#e09a42"}
    - {size: [0.09, 0.07, 0.07], at: [0.29, 0.14, -0.115], copies: 4, step: [0, 0, 0.077], sides: 8, color: "#f02d2d", gloss: 0.5}
