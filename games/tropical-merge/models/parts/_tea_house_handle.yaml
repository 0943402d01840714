models:
  _tea_house_handle:
    - {shape: tube, points: [[-0.27, 0.6, 0], [-0.45, 0.66, 0], [-0.56, 0.5, 0], [-0.49, 0.3, 0], [-0.31, 0.22, 0]], curved: true, thickness: 0.075, sides: 10, color: "#f0a018", color_to: "#ffd848", gloss: 0.6}
