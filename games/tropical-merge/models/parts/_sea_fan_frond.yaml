models:
  _sea_fan_frond:
    - {use: _sea_fan_rib, turn: [0, 0, 60], copies: 6, spin: [0, 0, -24]}
  _sea_fan_rib:
    - {shape: tube, curved: true, points: [[0, 0, 0], [0.01, 0.2, 0], [0, 0.38, 0], [-0.05, 0.58, 0]], thickness: [0.08, 0.06], sides: 6, color: "#7a1fc9", color_to: "#e860ff", glow: 0.15}
    - {shape: tube, points: [[0, 0.34, 0], [0.06, 0.46, 0], [0.07, 0.6, 0]], thickness: 0.06, sides: 6, color: "#b03fe8", color_to: "#e860ff", glow: 0.15}
    - {shape: tube, curved: true, points: [[-0.1, 0.44, 0], [0, 0.42, 0], [0.1, 0.45, 0]], thickness: 0.045, sides: 6, color: "#b03fe8"}
    - {shape: tube, points: [[-0.07, 0.3, 0], [0.07, 0.28, 0]], thickness: 0.045, sides: 6, color: "#9a30d8"}
    - {size: 0.105, at: [-0.05, 0.58, 0], copies: 2, step: [0.12, 0.03, 0], sides: 8, color: "#f56ae8", glow: 0.2}
