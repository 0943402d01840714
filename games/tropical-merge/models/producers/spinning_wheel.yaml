models:
  spinning_wheel:
    - {use: _producer_base}
    - {shape: tube, points: [[0.22, 0.26, 0], [0.29, 0.08, 0.14]], thickness: 0.06, sides: 8, copies: 2, spin: [0, 180, 0], mirror: true, color: "#743a16"}
    - {shape: box, size: [0.72, 0.07, 0.2], at: [0, 0.27, 0], color: "#85451b", color_to: "#b86828"}
    - {shape: box, size: [0.06, 0.34, 0.05], at: [0.15, 0.45, -0.05], color: "#743a16"}
    - {use: _spinning_wheel_wheel, turn: [-10, 0, 0], at: [0.15, 0.6, 0]}
    - {shape: cylinder, size: [0.045, 0.64, 0.045], at: [-0.29, 0.6, 0], color: "#743a16"}  # distaff
    - {size: [0.22, 0.11, 0.22], turn: [0, 0, 12], at: [-0.29, 0.56, 0], copies: 4, step: [0, 0.065, 0], color: "#9a3fe0", color_to: "#c47ffa"}
    - {shape: tube, points: [[-0.27, 0.77, 0.03], [0.1, 0.88, -0.02]], thickness: 0.03, sides: 6, color: "#a657f2"}
    - {use: _knitting_yarn, size: 0.23, at: [-0.04, 0.19, 0.28], color: "#a657f2"}
  _spinning_wheel_wheel:
    - {shape: ring, size: 0.56, thickness: 0.14, turn: [90, 0, 0], sides: 22, color: "#8f3f17", color_to: "#c9702a", gloss: 0.4}
    - {shape: box, size: [0.035, 0.48, 0.035], copies: 4, spin: [0, 0, 45], color: "#c9702a"}
    - {size: 0.12, at: [0, 0, 0.03], color: "#ffc21f", gloss: 0.6}
