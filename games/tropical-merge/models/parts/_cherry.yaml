models:
  _cherry:
    - {color: "#d40f2e", color_to: "#ff3348", gloss: 0.9}
    - {shape: tube, curved: true, points: [[0, 0.4, 0], [0.08, 0.8, 0], [0.35, 1.1, 0]], thickness: 0.16, sides: 6, color: "#3c9a2c"}
