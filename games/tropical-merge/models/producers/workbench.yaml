models:
  workbench:
    - {use: _producer_base}
    - {use: _workbench_body, turn: [0, -16, 0], at: [0, 0.08, 0.02]}
  _workbench_body:
    - {shape: box, size: [0.09, 0.34, 0.09], at: [0.28, 0.17, 0.14], copies: 2, step: [0, 0, -0.3], mirror: true, color: "#743a16"}
    - {shape: box, size: [0.56, 0.16, 0.36], at: [0, 0.25, 0], color: "#1a62c4"}
    - {shape: box, size: [0.08, 0.04, 0.04], at: [0.12, 0.23, 0.19], mirror: true, color: "#ffd22e"}  # drawer pulls
    - {shape: box, size: [0.8, 0.08, 0.46], at: [0, 0.37, 0], color: "#b86828", color_to: "#f0ab52"}
    - {shape: box, size: [0.74, 0.46, 0.05], at: [0, 0.63, -0.21], color: "#174fa8", color_to: "#2a7fe6"}  # tool board
    - {use: _sawhorse_saw, size: 0.66, turn: [0, 0, 15], at: [-0.08, 0.7, -0.16]}
    - {shape: box, size: [0.05, 0.3, 0.05], at: [0.26, 0.62, -0.16], color: "#ffc21f"}  # hammer
    - {shape: box, size: [0.19, 0.1, 0.09], at: [0.25, 0.78, -0.15], color: "#d0dcec", gloss: 0.6}
    - {shape: box, size: [0.54, 0.05, 0.15], turn: [0, 8, 0], at: [-0.07, 0.435, 0.07], color: "#ffdc9c"}
    - {shape: box, size: [0.15, 0.16, 0.07], at: [0.26, 0.46, 0.22], copies: 2, step: [0, 0, -0.12], color: "#f02d2d", gloss: 0.5}  # vice
    - {shape: box, size: [0.2, 0.035, 0.035], turn: [0, 0, 30], at: [0.26, 0.43, 0.28], color: "#d0dcec"}
