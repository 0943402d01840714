models:
  crate:
    - {shape: box, size: [0.54, 0.56, 0.54], turn: [0, 38, 0], at: [0, 0.29, 0], color: "#5f3015"}
    - {use: _crate_side, turn: [0, 38, 0], copies: 4, spin: [0, 90, 0]}
    - {shape: box, size: [0.54, 0.04, 0.16], turn: [0, 38, 0], at: [-0.108, 0.59, -0.138], copies: 3, step: [0.108, 0, 0.138], color: "#eeaa55"}
  _crate_side:
    - {shape: box, size: [0.56, 0.15, 0.04], at: [0, 0.15, 0.27], copies: 3, step: [0, 0.165, 0], color: "#d98b3a", color_to: "#eeaa55"}
    - {shape: box, size: [0.62, 0.1, 0.07], at: [0, 0.05, 0.29], copies: 2, step: [0, 0.53, 0], color: "#a85a21"}
    - {shape: box, size: [0.1, 0.62, 0.1], at: [0.275, 0.315, 0.275], color: "#a85a21"}
    - {shape: box, size: [0.68, 0.1, 0.05], turn: [0, 0, 44], at: [0, 0.315, 0.295], color: "#b86828"}  # brace
    - {shape: box, size: [0.14, 0.13, 0.14], round: 0.03, at: [0.27, 0.065, 0.27], copies: 2, step: [0, 0.515, 0], color: "#6f8aa8", gloss: 0.6}  # iron corners
