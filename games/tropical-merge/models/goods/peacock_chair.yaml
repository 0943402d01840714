models:
  peacock_chair:
    - {use: _peacock_chair, turn: [0, -14, 0], at: [-0.02, 0, 0.05]}
  _peacock_chair_back:
    - {size: [0.84, 0.84, 0.04], sides: 24, color: "#8f4816"}
    - {shape: ring, size: 0.92, thickness: 0.08, turn: [90, 0, 0], sides: 24, color: "#cf7f28", color_to: "#f5b84d"}
    - {shape: box, size: [0.045, 0.84, 0.06], copies: 10, spin: [0, 0, 18], color: "#ffc85c"}  # canes
    - {shape: ring, size: 0.5, thickness: 0.09, turn: [90, 0, 0], at: [0, 0, 0.03], sides: 20, color: "#d98b2e"}
    - {size: [0.14, 0.17, 0.06], turn: [0, 0, 90], at: [-0.335, 0, 0.03], copies: 7, spin: [0, 0, -30], sides: 10, color: "#10c4a0", gloss: 0.5}  # peacock eyes
    - {size: [0.075, 0.09, 0.05], turn: [0, 0, 90], at: [-0.335, 0, 0.055], copies: 7, spin: [0, 0, -30], sides: 8, color: "#1a3cc9", gloss: 0.6}
  _peacock_chair:
    - {use: _peacock_chair_back, size: [1.04, 0.96, 1], turn: [-8, 0, 0], at: [0, 0.72, -0.2]}
    - {shape: cylinder, size: [0.3, 0.32, 0.3], at: [0, 0.16, 0.08], color: "#6e3812"}
    - {shape: tube, points: [[0.12, 0.02, 0.24], [0, 0.16, 0.18], [-0.12, 0.33, 0.24]], thickness: 0.045, copies: 12, spin: [0, 30, 0], sides: 6, color: "#cf7f28", color_to: "#ffc85c"}  # hourglass base
    - {shape: ring, size: 0.62, thickness: 0.11, at: [0, 0.035, 0.02], copies: 2, step: [0, 0.31, 0.03], sides: 18, color: "#b8661f"}
    - {size: [0.54, 0.17, 0.52], at: [0, 0.39, 0.07], color: "#c9166a", color_to: "#ff4f9a", gloss: 0.3}  # cushion
    - {shape: tube, curved: true, points: [[0.38, 0.56, -0.17], [0.34, 0.56, 0.1], [0.3, 0.5, 0.22], [0.25, 0.34, 0.2]], thickness: 0.085, sides: 8, mirror: true, color: "#a8561c", color_to: "#e09a38"}  # arms
