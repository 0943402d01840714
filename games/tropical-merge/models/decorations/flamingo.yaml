models:
  flamingo:
    - {shape: cylinder, size: [0.66, 0.04, 0.56], at: [0, 0.02, 0], sides: 20, color: "#22bdf0", gloss: 0.7}
    - {shape: ring, size: [0.72, 0.6, 0.62], at: [0, 0.03, 0], thickness: 0.09, sides: 20, color: "#fff0d0"}
    - {shape: tube, points: [[0, 0, 0], [0, 0.5, 0]], thickness: 0.05, sides: 8, color: "#f0506e"}
    - {shape: tube, points: [[-0.05, 0.48, 0.04], [-0.2, 0.3, 0.04], [0.02, 0.25, 0.04]], thickness: 0.045, sides: 8, color: "#f0506e"}
    - {shape: ball, size: [0.52, 0.33, 0.32], at: [-0.04, 0.58, 0], color: "#ff4f95", color_to: "#ff9ac0"}
    - {shape: cone, size: [0.2, 0.26, 0.18], at: [-0.33, 0.66, 0], turn: [0, 0, 62], color: "#ff5fa2"}
    - {shape: ball, size: [0.34, 0.19, 0.1], at: [-0.08, 0.61, 0.14], turn: [0, 0, -15], color: "#f02f80"}  # a wing
    - {shape: tube, points: [[0.13, 0.58, 0], [0.25, 0.72, 0], [0.13, 0.9, 0], [0.13, 1.05, 0], [0.22, 1.1, 0]], curved: true, thickness: [0.15, 0.1, 0.1], sides: 8, color: "#ff6fa8", color_to: "#ff9ac0"}
    - {shape: ball, size: 0.2, at: [0.23, 1.08, 0], color: "#ff8ab8"}
    - {shape: tube, points: [[0.29, 1.08, 0], [0.39, 1.04, 0], [0.41, 0.93, 0]], curved: true, thickness: [0.11, 0.09, 0.02], sides: 8, color: "#2a2030", color_to: "#fff0d0"}
    - {shape: ball, size: 0.05, at: [0.24, 1.11, 0.09], color: "#2a2030"}
