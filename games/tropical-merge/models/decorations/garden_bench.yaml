models:
  garden_bench:
    - {use: _garden_bench_seat, turn: [0, -22, 0]}
  _garden_bench_seat:
    - {shape: box, size: [0.92, 0.055, 0.105], at: [0, 0.29, -0.08], copies: 3, step: [0, 0, 0.125], color: "#ffa940", gloss: 0.4}
    - {shape: box, size: [0.92, 0.1, 0.05], at: [0, 0.43, -0.16], turn: [-12, 0, 0], copies: 3, step: [0, 0.135, -0.028], color: "#d9702a", color_to: "#f59a38", gloss: 0.4}
    - {shape: tube, points: [[0.39, 0, -0.22], [0.39, 0.28, -0.17], [0.39, 0.76, -0.28]], thickness: 0.07, sides: 8, mirror: true, color: "#26386a", color_to: "#4f74b8", gloss: 0.5}
    - {shape: tube, points: [[0.44, 0.52, -0.2], [0.44, 0.5, 0.08], [0.44, 0.44, 0.2], [0.42, 0.28, 0.18], [0.42, 0.14, 0.18], [0.44, 0, 0.23]], curved: true, thickness: 0.07, sides: 8, mirror: true, color: "#26386a", color_to: "#4f74b8", gloss: 0.5}  # arms and front legs
    - {size: 0.11, at: [0.44, 0.04, 0.23], mirror: true, color: "#26386a", color_to: "#4f74b8", gloss: 0.5}
    - {shape: box, size: [0.25, 0.25, 0.11], round: 0.055, at: [-0.2, 0.44, -0.05], turn: [-22, 0, 10], color: "#f02f80", color_to: "#ff8ab8"}  # a cushion
