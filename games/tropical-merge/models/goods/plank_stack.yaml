models:
  plank_stack:
    - {use: _nature_planks, size: [0.98, 1.15, 0.95], turn: [0, 33, 0]}
  _nature_planks:
    - {shape: box, size: [0.8, 0.1, 0.17], at: [0, 0.05, -0.185], copies: 3, step: [0.015, 0, 0.185], color: "#7f4017", color_to: "#c4762e"}
    - {shape: box, size: [0.8, 0.1, 0.17], at: [0.02, 0.16, -0.185], copies: 3, step: [-0.025, 0, 0.185], color: "#8f4b1b", color_to: "#d98b3a"}
    - {shape: box, size: [0.8, 0.1, 0.2], at: [-0.03, 0.27, -0.115], copies: 2, step: [0.06, 0, 0.23], color: "#9f571f", color_to: "#eda54e"}
    - {shape: tube, points: [[0.2, 0, 0.28], [0.2, 0.19, 0.28], [0.2, 0.32, 0.22], [0.2, 0.33, 0.15], [0.2, 0.33, -0.15], [0.2, 0.32, -0.22], [0.2, 0.19, -0.28], [0.2, 0, -0.28]], thickness: 0.06, sides: 8, mirror: true, color: "#14a8a8"}  # rope
