models:
  sledge:
    - {use: _sledge_frame, size: [1, 1.1, 0.95], turn: [0, 55, 0], at: [-0.02, 0, 0]}
  _sledge_frame:  # Its front is toward the viewer.
    - {shape: tube, curved: true, points: [[0.22, 0.04, -0.44], [0.22, 0.035, 0], [0.22, 0.05, 0.3], [0.22, 0.2, 0.45], [0.22, 0.39, 0.41], [0.22, 0.4, 0.29], [0.22, 0.33, 0.29]], thickness: 0.07, sides: 8, mirror: true, color: "#e0202e", color_to: "#ff4a3d", gloss: 0.6}
    - {shape: box, size: [0.06, 0.22, 0.06], at: [0.21, 0.15, -0.26], copies: 2, step: [0, 0, 0.38], mirror: true, color: "#c4182a"}
    - {shape: box, size: [0.5, 0.05, 0.125], at: [0, 0.27, -0.32], copies: 4, step: [0, 0, 0.15], color: "#a85a21", color_to: "#e0953d"}
    - {shape: tube, points: [[-0.22, 0.27, 0.45], [0.22, 0.27, 0.45]], thickness: 0.05, sides: 8, color: "#ffc61f", gloss: 0.6}
    - {shape: tube, curved: true, points: [[-0.22, 0.28, -0.35], [-0.21, 0.56, -0.4], [0, 0.64, -0.41], [0.21, 0.56, -0.4], [0.22, 0.28, -0.35]], thickness: 0.065, sides: 8, color: "#e0202e", color_to: "#ff4a3d", gloss: 0.6}  # backrest
    - {shape: box, size: [0.36, 0.28, 0.1], round: 0.05, turn: [-10, 0, 0], at: [0, 0.45, -0.35], color: "#0f8f4a", color_to: "#2fc45c"}
    - {use: _star, size: 0.17, turn: [-10, 0, 0], at: [0, 0.48, -0.3]}
