models:
  coral_sprig:
    - {size: [0.4, 0.17, 0.3], at: [0, 0.06, 0.04], color: "#127f9a", color_to: "#45cfd0"}
    - {size: [0.15, 0.1, 0.14], at: [0.19, 0.04, 0.14], color: "#127f9a", color_to: "#45cfd0"}
    - {use: _coral_branch, size: 0.6, turn: [-15, 0, 0], at: [-0.02, 0.08, 0.05], color: "#ff4f55"}
