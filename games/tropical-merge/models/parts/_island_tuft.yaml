models:
  _island_tuft:
    - {shape: tube, points: [[0, 0, 0], [0.05, 0.14, 0], [0.16, 0.24, 0]], curved: true, thickness: [0.09, 0.11, 0.01], sides: 5, copies: 5, spin: [0, 72, 0], color: "#2f9e35", color_to: "#8fe03c"}
    - {shape: tube, points: [[0, 0, 0], [0, 0.18, 0], [0.03, 0.33, 0]], curved: true, thickness: [0.09, 0.11, 0.01], sides: 5, color: "#2f9e35", color_to: "#b5e84a"}
