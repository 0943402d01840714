models:
  fire_torch:
    - {use: _fire_torch_body, size: 1.05, turn: [-10, 0, -28], at: [-0.22, 0.05, 0.12]}
    - {use: _flame, size: [0.58, 0.56, 0.5], turn: [-10, 0, -5], at: [0.08, 0.54, 0]}
    - {size: 0.06, at: [-0.17, 0.92, 0], copies: 2, step: [0.5, 0.1, 0], sides: 6, color: "#ff7a14", glow: 1}  # sparks
  _fire_torch_body:
    - {shape: cylinder, size: [0.09, 0.5, 0.09], taper: 1.7, at: [0, 0.25, 0], color: "#6b3414", color_to: "#a85a21"}
    - {size: 0.11, color: "#6b3414"}
    - {shape: cylinder, size: [0.17, 0.05, 0.17], at: [0, 0.36, 0], color: "#4a5570", gloss: 0.6}
    - {size: [0.27, 0.11, 0.27], turn: [0, 0, 10], at: [0, 0.46, 0], copies: 3, step: [0, 0.065, 0], color: "#b89668", color_to: "#fff0d0"}  # rag
