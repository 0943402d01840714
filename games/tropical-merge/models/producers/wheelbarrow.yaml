models:
  wheelbarrow:
    - {use: _producer_base}
    - {use: _wheelbarrow_body, size: [0.94, 1.1, 1.1], turn: [0, 14, 0], at: [-0.03, 0.08, 0.03]}
  _wheelbarrow_body:
    - {shape: lathe, points: [[0.2, 0.2], [0.34, 0.44], [0.36, 0.44], [0.36, 0.48], [0.31, 0.48], [0.28, 0.42]], sides: 4, smooth: false, size: [1.2, 1, 0.9], color: "#138a35", color_to: "#3fd046", gloss: 0.5}
    - {use: _quarry_heap, size: [0.5, 0.5, 0.38], at: [0, 0.49, 0]}
    - {use: _quarry_wheel, size: 0.3, at: [-0.3, 0.15, 0.03]}
    - {shape: tube, points: [[-0.3, 0.15, 0.09], [0.15, 0.23, 0.16], [0.47, 0.42, 0.17]], thickness: 0.055, sides: 6, copies: 2, step: [0, 0, -0.24], color: "#a85a21"}
    - {shape: tube, points: [[0.39, 0.373, 0.17], [0.52, 0.45, 0.17]], thickness: 0.08, sides: 8, copies: 2, step: [0, 0, -0.24], color: "#f02d2d"}  # grips
    - {shape: tube, points: [[0.13, 0.23, 0.16], [0.2, 0, 0.16]], thickness: 0.06, sides: 6, copies: 2, step: [0, 0, -0.26], color: "#743a16"}
