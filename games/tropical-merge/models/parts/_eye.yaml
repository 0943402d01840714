models:
  _eye:
    - {size: [1, 1, 0.5], color: "#ffffff", glow: 0.5}
    - {size: [0.62, 0.62, 0.4], at: [-0.06, 0, 0.15], color: "#1c1a38"}
    - {size: 0.2, at: [-0.15, 0.14, 0.32], sides: 8, color: "#ffffff", glow: 1}
