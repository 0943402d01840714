models:
  _tea_house_spout:
    - {shape: tube, points: [[0.26, 0.25, 0], [0.42, 0.32, 0], [0.47, 0.52, 0], [0.57, 0.67, 0]], curved: true, thickness: [0.22, 0.15, 0.11, 0.09], sides: 12, color: "#f03c80", color_to: "#ff9ac0", gloss: 0.55}
