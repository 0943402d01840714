models:
  flower_pot:
    - {shape: lathe, points: [[0.19, 0], [0.27, 0.32]], sides: 18, color: "#c2461c", color_to: "#ea7034"}
    - {shape: lathe, points: [[0.29, 0.28], [0.31, 0.3], [0.31, 0.39], [0.26, 0.4], [0.25, 0.36]], sides: 18, color: "#f5803f"}
    - {shape: lathe, points: [[0.222, 0.1], [0.24, 0.17]], sides: 18, color: "#14b8b8"}  # glazed band
    - {size: [0.52, 0.08, 0.52], at: [0, 0.36, 0], color: "#4f2a14"}
    - {shape: tube, points: [[0, 0.36, 0], [0, 0.8, -0.04]], thickness: 0.06, sides: 6, color: "#2c9e33"}
    - {use: _nature_leaf, size: 0.44, turn: [-15, 0, 74], at: [0, 0.41, 0.06], mirror: true}
    - {use: _nature_leaf, size: 0.5, turn: [-15, 0, 35], at: [0, 0.42, -0.06], mirror: true}
    - {use: _hibiscus, size: 0.44, turn: [-30, 0, 0], at: [0, 0.82, 0]}
    - {use: _nature_pink, size: 0.3, turn: [-30, -20, 10], at: [-0.21, 0.61, 0.13]}
    - {use: _orange, size: 0.3, turn: [-30, 20, -10], at: [0.21, 0.6, 0.13]}
