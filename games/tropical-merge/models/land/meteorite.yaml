models:
  meteorite:
    - {shape: cylinder, size: [0.76, 0.04, 0.76], at: [0, 0.02, 0], color: "#9a5ff5", glow: 0.9}
    - {size: [0.28, 0.18, 0.17], turn: [20, 0, 8], at: [0, 0.04, 0.39], copies: 10, spin: [0, 36, 0], sides: 5, smooth: false, color: "#47384a", color_to: "#85708a"}  # crater rim
    - {use: _meteorite_stone, size: [0.56, 0.58, 0.55], turn: [0, 0, -22], at: [0, 0.22, 0]}
    - {use: _sparkle, size: 0.18, at: [0.32, 0.52, 0], copies: 2, step: [-0.66, -0.08, 0], color: "#b8f8ff"}
  _meteorite_pit:
    - {shape: ring, size: 0.3, thickness: 0.22, turn: [90, 0, 0], at: [0, 0, 0.45], sides: 7, smooth: false, color: "#7a72a8"}
    - {size: [0.2, 0.2, 0.06], at: [0, 0, 0.46], sides: 7, color: "#231e40"}
  _meteorite_stone:
    - {sides: 7, smooth: false, color: "#332c58", color_to: "#756ca8", gloss: 0.4}
    - {size: 0.66, turn: [20, 30, 10], at: [0.1, 0.32, -0.05], sides: 5, smooth: false, color: "#4a4278", color_to: "#857cb8", gloss: 0.4}
    - {use: _meteorite_pit, turn: [-35, -35, 0]}
    - {use: _meteorite_pit, size: [0.7, 0.7, 1], turn: [-5, 38, 0]}
    - {shape: tube, points: [[-0.2, -0.14, 0.43], [0, 0.02, 0.49], [0.04, 0.2, 0.44], [0.2, 0.32, 0.31], [0.14, 0.52, 0.17]], thickness: [0.04, 0.08, 0.03], sides: 5, color: "#4fe8ff", glow: 1}  # glowing seam
