models:
  tadpole:
    - {shape: lathe, points: [[0.36, 0], [0.36, 0.03], [0.32, 0.05]], sides: 20, color: "#12a8d8", color_to: "#4adcf0", gloss: 0.6}
    - {shape: ring, size: 0.52, thickness: 0.06, at: [-0.04, 0.05, 0.04], sides: 20, color: "#e8fbff", glow: 0.5}
    - {shape: tube, curved: true, points: [[0, 0.24, 0], [0.2, 0.22, 0], [0.3, 0.36, 0], [0.26, 0.52, 0], [0.38, 0.68, 0]], thickness: [0.26, 0.19, 0.13, 0.08, 0.01], sides: 10, color: "#4a58b8", gloss: 0.5}
    - {shape: tube, curved: true, points: [[0, 0.24, 0], [0.2, 0.22, 0], [0.3, 0.36, 0], [0.26, 0.52, 0], [0.4, 0.71, 0]], thickness: [0.2, 0.26, 0.25, 0.2, 0.02], size: [1, 1, 0.25], sides: 10, color: "#8fb8ff", glow: 0.3}  # fin
    - {use: _tadpole_head, size: [0.5, 0.45, 0.45], turn: [-24, -6, 0], at: [-0.12, 0.28, 0.06]}
    - {size: 0.09, at: [-0.24, 0.62, 0], copies: 2, step: [0.11, 0.07, 0], sides: 10, color: "#8fe8ff", gloss: 0.9, glow: 0.3}  # bubbles
  _tadpole_head:
    - {sides: 20, color: "#6a8ad6", color_to: "#3d449e", gloss: 0.6, glow: 0.15}
    - {use: _critter_face}
    - {use: _critter_laugh, size: 0.22, turn: [22, 0, 0], at: [0, -0.2, 0.455]}
