models:
  _letter_body:
    - {shape: box, size: [0.72, 0.5, 0.06], color: "#f0e6f5", color_to: "#ffffff", glow: 0.45}
    - {shape: box, size: [0.77, 0.55, 0.045], color: "#2a6fe0"}
    - {shape: box, size: [0.09, 0.555, 0.05], round: 0.005, at: [-0.27, 0, 0], copies: 4, step: [0.18, 0, 0], color: "#f02d3d"}  # airmail border
    - {shape: box, size: [0.775, 0.09, 0.05], round: 0.005, at: [0, -0.18, 0], copies: 3, step: [0, 0.18, 0], color: "#f02d3d"}
    - {shape: tube, points: [[0.34, -0.23, 0.03], [0.09, 0.02, 0.03]], thickness: 0.018, sides: 6, mirror: true, color: "#aab4d6"}
    - {shape: tube, points: [[0.34, 0.23, 0.035], [0, -0.05, 0.04]], thickness: 0.03, sides: 6, mirror: true, color: "#6f7fb8"}  # flap
    - {size: [0.2, 0.2, 0.07], at: [0, -0.04, 0.05], color: "#d4102a", gloss: 0.6}
    - {shape: ring, size: 0.14, thickness: 0.18, turn: [90, 0, 0], at: [0, -0.04, 0.078], color: "#ff5560"}
