models:
  campfire:
    - {shape: cylinder, size: [0.7, 0.04, 0.7], at: [0, 0.02, 0], color: "#4a3028"}
    - {shape: ball, size: [0.24, 0.18, 0.2], at: [0, 0.07, 0.38], sides: 6, copies: 10, spin: [0, 36, 0], smooth: false, color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: tube, points: [[0.28, 0.07, 0.1], [-0.04, 0.24, 0]], thickness: 0.13, sides: 8, copies: 5, spin: [0, 72, 0], color: "#8f5226", color_to: "#c9803a"}
    - {use: _flame, size: 0.66, at: [0, 0.15, 0]}
