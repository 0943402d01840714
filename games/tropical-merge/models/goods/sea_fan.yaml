models:
  sea_fan:
    - {size: [0.44, 0.18, 0.32], at: [0, 0.06, 0.08], color: "#127f9a", color_to: "#45cfd0"}
    - {shape: tube, points: [[0, 0.08, 0.08], [0, 0.28, 0.05]], thickness: [0.14, 0.08], sides: 8, color: "#7a1fc9"}
    - {use: _sea_fan_frond, size: [0.76, 0.95, 1], turn: [-22, 0, 0], at: [0, 0.22, 0.06]}
    - {size: 0.1, at: [-0.18, 0.06, 0.21], copies: 2, step: [0.38, 0, -0.02], sides: 8, color: "#ffc21f"}
