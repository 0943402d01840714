models:
  coral_garden:
    - {size: [0.96, 0.3, 0.74], at: [0, 0.1, 0], sides: 18, color: "#127f9a", color_to: "#45cfd0"}
    - {use: _coral_branch, size: [0.66, 0.84, 0.7], at: [-0.02, 0.2, -0.16], color: "#ff4f78"}
    - {use: _sea_fan_frond, size: [0.42, 0.66, 0.8], turn: [-15, 10, 14], at: [-0.24, 0.2, 0.04]}
    - {use: _coral_sponge, size: 0.44, turn: [8, 0, -12], at: [0.28, 0.18, 0]}
    - {use: _coral_sponge, size: [0.4, 0.28, 0.4], turn: [14, 0, -26], at: [0.3, 0.14, 0.14]}
    - {use: _coral_sponge, size: [0.38, 0.33, 0.38], turn: [14, 0, 6], at: [0.19, 0.17, 0.12]}
    - {use: _coral_branch, size: [0.32, 0.28, 0.4], turn: [-10, 0, 10], at: [-0.24, 0.14, 0.26], color: "#7ae83c"}
    - {use: _star, size: 0.27, turn: [-45, 0, 15], at: [0.04, 0.21, 0.32], color: "#ff6f17"}
  _coral_sponge:
    - {shape: lathe, curved: true, points: [[0.1, 0], [0.15, 0.5], [0.19, 0.95]], sides: 10, color: "#f08a00", color_to: "#ffd52b"}
    - {shape: ring, size: 0.42, thickness: 0.26, at: [0, 0.96, 0], sides: 10, color: "#ffe65a"}
    - {size: [0.27, 0.06, 0.27], at: [0, 0.97, 0], sides: 10, color: "#9a4300"}
