models:
  _coral_nursery_coral:
    - {use: _coral_nursery_branch}
    - {use: _coral_nursery_branch, size: 0.82, at: [0, 0.06, 0.02], turn: [0, 0, 42]}
    - {use: _coral_nursery_branch, size: 0.76, at: [0, 0.06, 0.02], turn: [0, 0, -46]}
  _coral_nursery_branch:
    - {shape: tube, points: [[0, 0, 0], [0.03, 0.3, 0], [-0.03, 0.58, 0], [0.03, 0.9, 0]], curved: true, thickness: [0.15, 0.09], sides: 8, color: "#ff2c60", color_to: "#ff8a90", glow: 0.35}
    - {shape: tube, points: [[0.02, 0.38, 0], [0.13, 0.53, 0.04], [0.16, 0.7, 0.05]], curved: true, thickness: 0.085, sides: 8, color: "#ff5474", color_to: "#ff8a90", glow: 0.35}
    - {shape: tube, points: [[-0.02, 0.58, 0], [-0.14, 0.77, 0.03]], thickness: 0.08, sides: 8, color: "#ff6880", color_to: "#ff8a90", glow: 0.35}
    - {shape: ball, size: 0.11, at: [0.03, 0.9, 0], copies: 2, step: [0.13, -0.2, 0.05], sides: 8, color: "#ffb0b0", glow: 0.4}
    - {shape: ball, size: 0.1, at: [-0.14, 0.77, 0.03], sides: 8, color: "#ffb0b0", glow: 0.4}
