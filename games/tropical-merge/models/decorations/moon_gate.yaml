models:
  moon_gate:
    - {shape: box, size: [0.98, 0.07, 0.32], at: [0, 0.035, 0], color: "#7f8fa8", color_to: "#cdd5df"}
    - {use: _moon_gate_circle, at: [0, 0.52, 0]}
    - {shape: box, size: [0.2, 0.26, 0.16], at: [0.37, 0.18, -0.01], mirror: true, color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: box, size: [0.46, 0.1, 0.16], at: [0, 0.98, 0], color: "#d0202a", color_to: "#ff4a3a", gloss: 0.35}
    - {shape: tube, points: [[-0.42, 1.13, 0], [-0.28, 1.05, 0], [0, 1.06, 0], [0.28, 1.05, 0], [0.42, 1.13, 0]], curved: true, size: [1, 1, 2], thickness: [0.02, 0.1, 0.14, 0.1, 0.02], sides: 6, color: "#0a6f88", color_to: "#22c8c8", gloss: 0.5}
    - {shape: tube, points: [[0.08, 0.69, 0], [-0.06, 0.66, 0], [-0.11, 0.53, 0], [-0.03, 0.41, 0], [0.13, 0.44, 0]], curved: true, thickness: [0.01, 0.08, 0.12, 0.09, 0.01], sides: 8, color: "#ffd84a", glow: 0.7}  # a crescent
    - {shape: cylinder, size: [0.015, 0.22, 0.015], at: [0, 0.79, 0], sides: 6, color: "#4a2430"}
    - {use: bush, size: 0.32, at: [0.36, 0.03, 0.17], mirror: true}
  _moon_gate_circle:
    - {shape: box, size: [0.19, 0.14, 0.16], at: [0, 0.41, 0], round: 0.03, copies: 14, spin: [0, 0, 25.71], color: "#a59ce0", color_to: "#d8d4f8"}
    - {shape: ring, size: [0.73, 2.4, 0.73], turn: [90, 0, 0], thickness: 0.07, sides: 28, color: "#d0202a", color_to: "#ff4a3a", gloss: 0.35}
