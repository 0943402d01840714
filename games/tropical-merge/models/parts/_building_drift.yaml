models:
  _building_drift:
    - {shape: ball, size: [0.26, 0.13, 0.22], at: [0, 0.03, 0], color: "#cfe6fa", color_to: "#ffffff", glow: 0.35}
    - {shape: ball, size: [0.16, 0.09, 0.15], at: [0.1, 0.02, -0.08], color: "#cfe6fa", color_to: "#ffffff", glow: 0.35}
