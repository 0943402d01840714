models:
  _shore_coral:  # One unit tall.
    - {shape: tube, curved: true, points: [[0, 0, 0], [0.03, 0.5, 0], [0, 0.9, 0]], thickness: 0.2, sides: 8, color: "#f0305f", color_to: "#ff7d8c"}
    - {shape: tube, curved: true, points: [[0, 0.2, 0], [0.26, 0.38, 0], [0.32, 0.66, 0]], thickness: 0.17, sides: 8, mirror: true, color: "#f0305f", color_to: "#ff7d8c"}
    - {size: 0.22, at: [0, 0.9, 0], sides: 8, color: "#ff8f9c"}
    - {size: 0.19, at: [0.32, 0.66, 0], sides: 8, mirror: true, color: "#ff8f9c"}
