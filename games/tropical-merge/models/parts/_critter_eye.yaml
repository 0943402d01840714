models:
  _critter_eye:  # One unit wide, facing the viewer.
    - {size: [1, 1.12, 0.5], color: "#ffffff", glow: 0.7}
    - {size: [0.78, 0.9, 0.45], at: [0, -0.02, 0.11], color: "#43307a", color_to: "#120e26"}
    - {size: [0.32, 0.32, 0.14], at: [-0.13, 0.17, 0.3], sides: 8, color: "#ffffff", glow: 1}
    - {size: 0.13, at: [0.15, -0.2, 0.28], sides: 6, color: "#ffffff", glow: 1}
