models:
  lime:
    - {shape: lathe, curved: true, points: [[0, -0.3], [0.06, -0.265], [0.18, -0.16], [0.22, 0], [0.18, 0.16], [0.06, 0.265], [0, 0.3]], turn: [0, 0, 65], at: [-0.07, 0.24, -0.06], color: "#14912a", color_to: "#72dc20", gloss: 0.55}
    - {use: _lime_half, size: 0.39, turn: [-35, 12, 0], at: [0.15, 0.18, 0.2]}
  _lime_half:  # One unit wide, with its cut face to the viewer.
    - {shape: lathe, curved: true, points: [[0, -0.45], [0.36, -0.32], [0.5, 0]], sides: 20, turn: [90, 0, 0], color: "#1f9e22", color_to: "#4cc41e", gloss: 0.4}
    - {shape: cylinder, size: [0.86, 0.03, 0.86], turn: [90, 0, 0], sides: 20, color: "#f4ffd0", glow: 0.3}
    - {shape: slab, points: [[0, 0.06], [0.125, 0.35], [0, 0.39], [-0.125, 0.35]], thickness: 0.05, copies: 7, spin: [0, 0, 51.43], color: "#9be01e", gloss: 0.5, glow: 0.15}
