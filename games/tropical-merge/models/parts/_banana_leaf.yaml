models:
  _banana_leaf:  # Arches from the origin to the right, one unit long.
    - {shape: tube, curved: true, points: [[0, 0, 0], [0.2, 0.3, 0], [0.5, 0.45, 0], [0.8, 0.39, 0], [1, 0.18, 0]], thickness: [0.02, 0.07, 0.105, 0.11, 0.09, 0.01], sides: 8, size: [1, 1, 4.4], color: "#128f3a", color_to: "#5cd63a", gloss: 0.3}
    - {shape: tube, curved: true, points: [[0, 0.02, 0], [0.18, 0.335, 0], [0.5, 0.5, 0], [0.81, 0.435, 0], [0.98, 0.23, 0]], thickness: [0.06, 0.025], sides: 6, color: "#c2f56e"}  # midrib
