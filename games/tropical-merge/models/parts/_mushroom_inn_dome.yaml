models:
  _mushroom_inn_dome:
    - {shape: lathe, points: [[0.4, 0], [0.49, 0.04], [0.47, 0.15], [0.36, 0.31], [0.19, 0.42], [0, 0.45]], curved: true, sides: 24, color: "#d81e3c", color_to: "#ff5a48", gloss: 0.45}
