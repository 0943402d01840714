models:
  quarry_crane:
    - {use: _producer_base}
    - {shape: box, size: [0.44, 0.14, 0.12], round: 0.06, at: [-0.16, 0.15, 0.14], copies: 2, step: [0, 0, -0.28], color: "#2f3550"}  # tracks
    - {size: [0.08, 0.08, 0.04], at: [-0.29, 0.15, 0.2], copies: 3, step: [0.13, 0, 0], sides: 8, color: "#b4c0d4"}
    - {shape: box, size: [0.4, 0.36, 0.34], round: 0.05, at: [-0.2, 0.4, 0], color: "#f58a0a", color_to: "#ffc714", gloss: 0.5}
    - {shape: box, size: [0.22, 0.17, 0.03], round: 0.015, at: [-0.16, 0.45, 0.165], color: "#1c8ff0", color_to: "#9fe6ff", glow: 0.4}
    - {shape: tube, points: [[-0.26, 0.56, 0], [0.26, 1.14, 0]], thickness: 0.055, sides: 6, color: "#f5800a"}  # jib
    - {shape: tube, points: [[-0.03, 0.52, 0], [0.31, 1.09, 0]], thickness: 0.055, sides: 6, color: "#f5800a"}
    - {shape: tube, points: [[-0.18, 0.64, 0], [0.05, 0.65, 0], [-0.04, 0.81, 0], [0.15, 0.82, 0], [0.11, 0.97, 0], [0.25, 0.99, 0]], thickness: 0.045, sides: 6, color: "#c9560a"}
    - {shape: tube, points: [[-0.37, 0.56, 0], [-0.3, 0.88, 0], [0.26, 1.14, 0]], thickness: 0.025, sides: 6, color: "#2f3550"}  # stay
    - {use: _quarry_wheel, size: 0.17, at: [0.28, 1.1, 0.02]}
    - {shape: tube, points: [[0.32, 1.1, 0.02], [0.32, 0.66, 0.04]], thickness: 0.03, sides: 6, color: "#2f3550"}
    - {size: 0.09, at: [0.32, 0.77, 0.04], color: "#f02d2d"}
    - {shape: box, size: [0.27, 0.21, 0.22], round: 0.03, turn: [0, 25, 0], at: [0.32, 0.58, 0.04], color: "#6c7a96", color_to: "#b4c0d4"}
    - {shape: box, size: [0.04, 0.23, 0.24], turn: [0, 25, 0], at: [0.32, 0.58, 0.04], color: "#f02d2d"}  # sling
    - {use: _quarry_heap, size: 0.36, at: [0.22, 0.14, 0.18]}
