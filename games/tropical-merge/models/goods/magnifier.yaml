models:
  magnifier:
    - {use: _magnifier_body, size: 0.95, turn: [-32, 0, 45], at: [-0.09, 0.42, -0.04]}
  _magnifier_body:  # Faces the viewer, with its lens at the origin.
    - {shape: ring, size: 0.5, thickness: 0.15, sides: 24, turn: [90, 0, 0], color: "#e88a00", color_to: "#ffd52b", gloss: 0.8}
    - {size: [0.4, 0.4, 0.08], sides: 20, color: "#1fa5f0", color_to: "#b8f6ff", gloss: 0.9, glow: 0.4}
    - {shape: tube, curved: true, points: [[-0.12, 0, 0.035], [-0.09, 0.08, 0.035], [-0.01, 0.12, 0.035]], thickness: [0.02, 0.05, 0.02], sides: 6, color: "#ffffff", glow: 1}  # glint
    - {shape: cylinder, size: [0.12, 0.09, 0.12], at: [0, -0.27, 0], color: "#ffc714", gloss: 0.8}
    - {shape: lathe, curved: true, points: [[0, -0.6], [0.065, -0.57], [0.07, -0.47], [0.048, -0.3]], color: "#a5121f", color_to: "#ee3440", gloss: 0.6}
