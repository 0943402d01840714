models:
  bronze_gong:
    - {shape: box, size: [0.09, 0.98, 0.09], at: [0.39, 0.49, 0], mirror: true, color: "#d0202a", color_to: "#ff4a3a", gloss: 0.35}
    - {shape: box, size: [0.16, 0.09, 0.34], at: [0.39, 0.045, 0], mirror: true, color: "#4a2430"}
    - {shape: tube, points: [[-0.52, 1.08, 0], [-0.36, 1, 0], [0, 0.98, 0], [0.36, 1, 0], [0.52, 1.08, 0]], curved: true, thickness: [0.06, 0.12, 0.12, 0.12, 0.06], sides: 8, color: "#d0202a", color_to: "#ff4a3a", gloss: 0.35}
    - {shape: tube, points: [[0.16, 0.98, 0], [0.12, 0.76, -0.04]], thickness: 0.035, sides: 6, mirror: true, color: "#4a2430"}
    - {size: [0.62, 0.62, 0.09], at: [0, 0.52, 0.03], turn: [-18, 0, 0], sides: 24, color: "#b8601a", color_to: "#f5a83a", gloss: 0.7, glow: 0.15}
    - {shape: ring, size: 0.65, at: [0, 0.52, 0.03], turn: [72, 0, 0], thickness: 0.08, sides: 24, color: "#e8900c", color_to: "#ffe24d", gloss: 0.8, glow: 0.2}
    - {shape: ring, size: 0.38, at: [0, 0.53, 0.065], turn: [72, 0, 0], thickness: 0.06, sides: 24, color: "#8f4416"}
    - {size: [0.19, 0.19, 0.12], at: [0, 0.535, 0.07], color: "#e8900c", color_to: "#ffe24d", gloss: 0.8, glow: 0.2}
    - {shape: tube, points: [[-0.22, 0.03, 0.32], [0.14, 0.07, 0.28]], thickness: 0.045, sides: 8, color: "#8f5226", color_to: "#c9803a"}  # the mallet
    - {size: 0.16, at: [0.16, 0.08, 0.28], color: "#fffaf0", glow: 0.25}
