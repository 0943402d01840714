models:
  loom:
    - {use: _producer_base}
    - {use: _loom_body, size: 1.06, turn: [-8, -12, 0], at: [0, 0.08, -0.02]}
    - {shape: box, size: [0.1, 0.08, 0.36], turn: [0, -12, 0], at: [-0.33, 0.12, -0.06], copies: 2, step: [0.67, 0, 0.12], color: "#743a16"}
    - {use: _knitting_yarn, size: 0.19, at: [-0.2, 0.17, 0.28], color: "#2a8cf0"}
  _loom_body:
    - {shape: box, size: [0.08, 0.86, 0.08], at: [0.33, 0.43, 0], mirror: true, color: "#743a16", color_to: "#b86828"}
    - {size: 0.11, at: [0.33, 0.9, 0], mirror: true, color: "#c9702a"}
    - {shape: cylinder, size: [0.09, 0.82, 0.09], turn: [0, 0, 90], at: [0, 0.8, 0.02], copies: 2, step: [0, -0.69, 0.06], color: "#a85a21"}
    - {shape: box, size: [0.03, 0.36, 0.02], at: [-0.225, 0.66, 0.05], copies: 7, step: [0.075, 0, 0], color: "#2a62d6"}  # warp
    - {shape: box, size: [0.54, 0.38, 0.04], at: [0, 0.34, 0.07], color: "#e5233f", glow: 0.2}
    - {shape: box, size: [0.545, 0.05, 0.05], at: [0, 0.22, 0.07], copies: 2, step: [0, 0.25, 0], color: "#ffd22e", glow: 0.2}
    - {shape: box, size: [0.1, 0.1, 0.05], turn: [0, 0, 45], at: [-0.17, 0.345, 0.075], copies: 3, step: [0.17, 0, 0], color: "#ffffff", glow: 0.4}
    - {size: [0.5, 0.08, 0.08], turn: [0, 0, 10], at: [0.08, 0.59, 0.1], color: "#f0ab52", gloss: 0.4}  # shuttle
    - {size: [0.2, 0.095, 0.095], turn: [0, 0, 10], at: [0.08, 0.59, 0.1], color: "#e5233f"}
