models:
  reed:
    - {size: [0.56, 0.06, 0.44], at: [0, 0.02, 0], color: "#128fd8", color_to: "#3cc4f5", gloss: 0.7}
    - {use: _reed_cattail, size: [1, 0.82, 1], turn: [0, 0, -6]}
    - {shape: tube, curved: true, points: [[-0.02, 0, 0.02], [-0.12, 0.3, 0.02], [-0.3, 0.52, 0]], thickness: [0.07, 0.12, 0.01], sides: 6, color: "#169a3e", color_to: "#7fdc3c"}
    - {shape: tube, curved: true, points: [[0.02, 0, 0.04], [0.14, 0.26, 0.04], [0.33, 0.38, 0.04]], thickness: [0.07, 0.12, 0.01], sides: 6, color: "#169a3e", color_to: "#7fdc3c"}
