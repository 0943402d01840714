models:
  wicker_hamper:
    - {use: _wicker_hamper_body, size: 0.94, turn: [0, -24, 0]}
  _wicker_hamper_body:
    - {shape: box, size: [0.6, 0.3, 0.4], round: 0.05, at: [0, 0.15, 0], color: "#85451b"}
    - {size: [0.16, 0.095, 0.07], at: [-0.225, 0.055, 0.195], copies: 4, step: [0.15, 0, 0], sides: 8, color: "#c9781f", color_to: "#ffc45c"}
    - {size: [0.16, 0.095, 0.07], at: [-0.15, 0.135, 0.2], copies: 3, step: [0.15, 0, 0], sides: 8, color: "#c9781f", color_to: "#ffc45c"}
    - {size: [0.16, 0.095, 0.07], at: [-0.225, 0.215, 0.2], copies: 4, step: [0.15, 0, 0], sides: 8, color: "#c9781f", color_to: "#ffc45c"}
    - {size: [0.07, 0.095, 0.22], at: [0.295, 0.055, 0.1], copies: 3, step: [0, 0.08, 0], sides: 8, color: "#c9781f", color_to: "#ffc45c"}
    - {size: [0.07, 0.095, 0.22], at: [0.295, 0.055, -0.1], copies: 3, step: [0, 0.08, 0], sides: 8, color: "#c9781f", color_to: "#ffc45c"}
    - {shape: box, size: [0.68, 0.12, 0.5], round: 0.04, at: [0, 0.33, 0], color: "#85451b", color_to: "#cf8232"}  # lid
    - {shape: box, size: [0.1, 0.13, 0.04], at: [0, 0.28, 0.25], color: "#ffc21a", gloss: 0.7}
    - {shape: box, size: [0.6, 0.02, 0.08], at: [0, 0.392, -0.15], copies: 3, step: [0, 0, 0.15], color: "#ff7d85"}  # gingham
    - {shape: box, size: [0.08, 0.022, 0.42], at: [-0.225, 0.392, 0], copies: 4, step: [0.15, 0, 0], color: "#f02d3c"}
    - {shape: box, size: [0.6, 0.02, 0.42], at: [0, 0.387, 0], color: "#ffffff", glow: 0.3}
    - {shape: tube, curved: true, points: [[-0.31, 0.33, 0], [-0.25, 0.58, 0], [0, 0.69, 0], [0.25, 0.58, 0], [0.31, 0.33, 0]], thickness: 0.065, sides: 8, color: "#85451b", color_to: "#b86828"}
