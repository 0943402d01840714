models:
  parrot_perch:
    - {shape: cylinder, size: [0.5, 0.1, 0.5], at: [0, 0.05, 0], taper: 0.8, color: "#8f5226", color_to: "#c9803a"}
    - {shape: cylinder, size: [0.08, 0.5, 0.08], at: [0.06, 0.3, 0], color: "#c9803a"}
    - {shape: tube, points: [[-0.36, 0.54, 0], [0.38, 0.54, 0]], thickness: 0.08, sides: 8, color: "#eab066"}
    - {shape: ball, size: 0.12, at: [0.38, 0.54, 0], mirror: true, color: "#19bfc4"}
    - {shape: tube, points: [[-0.1, 0.7, 0.02], [-0.19, 0.45, 0.1], [-0.27, 0.2, 0.13]], curved: true, thickness: [0.16, 0.13, 0.03], sides: 8, color: "#1f6fe8", color_to: "#22bdf0"}  # the tail
    - {shape: ball, size: [0.32, 0.44, 0.3], at: [-0.02, 0.78, 0], turn: [0, 0, -14], color: "#e0202a", color_to: "#ff4a3a"}
    - {shape: ball, size: 0.29, at: [0.05, 1.03, 0.02], color: "#ff3f34"}
    - {shape: ball, size: [0.2, 0.34, 0.1], at: [-0.1, 0.74, 0.13], turn: [0, -20, -22], color: "#1f6fe8", color_to: "#22bdf0"}
    - {shape: ball, size: [0.2, 0.18, 0.11], at: [-0.065, 0.84, 0.135], turn: [0, -20, -22], color: "#ffd230"}
    - {shape: ball, size: [0.14, 0.14, 0.06], at: [0.08, 1.06, 0.135], turn: [-15, 15, 0], color: "#fffaf0"}
    - {shape: ball, size: 0.06, at: [0.09, 1.07, 0.165], color: "#20202a"}
    - {shape: tube, points: [[0.15, 1.05, 0.04], [0.26, 1.03, 0.06], [0.28, 0.91, 0.07]], curved: true, thickness: [0.14, 0.11, 0.01], sides: 8, color: "#ff9a14", color_to: "#ffd230"}  # the beak
    - {shape: ball, size: [0.07, 0.18, 0.06], at: [0, 1.19, 0], turn: [0, 0, 25], copies: 2, step: [-0.06, -0.03, 0], color: "#ffd230"}  # the crest
    - {shape: ball, size: 0.07, at: [-0.04, 0.58, 0.05], copies: 2, step: [0.09, 0, 0], color: "#ff9a14"}
