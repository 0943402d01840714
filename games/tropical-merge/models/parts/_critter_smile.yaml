models:
  _critter_smile:
    - {shape: tube, curved: true, points: [[-0.5, 0.15, -0.1], [-0.27, -0.08, 0], [0.27, -0.08, 0], [0.5, 0.15, -0.1]], thickness: 0.17, sides: 6, color: "#4a1424"}
