models:
  oyster_bed:
    - {use: _producer_base}
    - {use: _shore_water}
    - {use: _rock, size: [0.6, 0.44, 0.46], at: [0, 0.26, -0.12], color: "#b08058"}
    - {shape: tube, curved: true, points: [[0.3, 0.1, -0.16], [0.38, 0.32, -0.16], [0.33, 0.52, -0.16], [0.41, 0.72, -0.16], [0.38, 0.88, -0.16]], thickness: [0.07, 0.12, 0.1, 0.02], sides: 6, mirror: true, color: "#12863a", color_to: "#74df40"}  # kelp
    - {use: _oyster_open, size: 0.68, at: [0, 0.45, -0.1]}
    - {use: _oyster_open, size: 0.46, turn: [0, 24, 0], at: [0.24, 0.11, 0.21], mirror: true}
  _oyster_open:
    - {shape: lathe, points: [[0.2, 0], [0.4, 0.1], [0.42, 0.16]], size: [1, 1, 0.8], at: [0, 0, 0.06], sides: 11, smooth: false, color: "#27407f", color_to: "#4f78c9"}
    - {size: [0.7, 0.08, 0.54], at: [0, 0.16, 0.06], color: "#ff8fbf", gloss: 0.5}
    - {use: _nature_scallop, size: [0.95, 1.08, 1], turn: [-16, 0, 0], at: [0, 0.12, -0.22], color: "#4f78c9"}
    - {size: [0.56, 0.4, 0.12], turn: [-16, 0, 0], at: [0, 0.42, -0.24], color: "#a9c9ff", color_to: "#e3f0ff", glow: 0.3}  # nacre
    - {size: 0.32, at: [0, 0.32, 0.1], color: "#ffe9f2", color_to: "#ffffff", gloss: 1, glow: 0.4}
