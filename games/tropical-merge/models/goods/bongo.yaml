models:
  bongo:
    - {use: _drum, size: [0.98, 1.12, 0.98], at: [-0.19, 0, -0.06]}
    - {use: _drum, size: [0.8, 0.92, 0.8], at: [0.23, 0, 0.1]}
    - {shape: box, size: [0.2, 0.12, 0.12], at: [0.03, 0.22, 0.02], color: "#743610"}
  _drum:
    - {shape: lathe, curved: true, points: [[0.16, 0], [0.21, 0.2], [0.225, 0.42]], sides: 20, color: "#b82a18", color_to: "#f2641f", gloss: 0.4}
    - {shape: cylinder, size: [0.45, 0.06, 0.45], sides: 20, at: [0, 0.45, 0], color: "#fff3d6"}
    - {shape: ring, size: 0.5, thickness: 0.12, sides: 20, at: [0, 0.41, 0], color: "#0fa8b8", gloss: 0.5}
    - {shape: ring, size: 0.39, thickness: 0.15, sides: 20, at: [0, 0.04, 0], color: "#0fa8b8", gloss: 0.5}
    - {shape: tube, points: [[0, 0.39, 0.23], [0.095, 0.14, 0.18]], thickness: 0.035, sides: 6, copies: 6, spin: [0, 60, 0], mirror: true, color: "#ffdc4a"}  # lacing
