models:
  twig:
    - {shape: tube, curved: true, points: [[-0.33, 0.07, 0.14], [-0.1, 0.14, 0.06], [0.1, 0.17, 0.02], [0.34, 0.24, 0]], thickness: [0.19, 0.16, 0.12], sides: 10, color: "#85451b", color_to: "#b36a2c"}
    - {shape: tube, curved: true, points: [[-0.1, 0.14, 0.06], [-0.01, 0.27, 0], [0.02, 0.42, -0.05]], thickness: [0.13, 0.09], sides: 8, color: "#935020", color_to: "#b36a2c"}
    - {size: [0.06, 0.17, 0.17], turn: [0, 25, 10], at: [-0.33, 0.07, 0.14], color: "#f3c47c"}  # cut end
    - {size: 0.12, at: [0.34, 0.24, 0], color: "#b36a2c"}
    - {use: _nature_leaf, size: 0.34, turn: [-25, 0, 55], at: [0.02, 0.38, -0.02]}
    - {use: _nature_leaf, size: 0.32, turn: [-25, 0, -45], at: [0.02, 0.4, -0.04]}
