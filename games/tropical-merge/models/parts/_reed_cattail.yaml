models:
  _reed_cattail:  # One unit tall.
    - {shape: tube, points: [[0, 0, 0], [0, 0.7, 0], [0, 1, 0]], thickness: [0.07, 0.06, 0.03], sides: 6, color: "#2f9a2c", color_to: "#a8d426"}
    - {shape: box, size: [0.17, 0.38, 0.17], round: 0.085, at: [0, 0.7, 0], color: "#63300f", color_to: "#a85a21", gloss: 0.3}
