models:
  snowman:
    - {size: [0.98, 0.14, 0.76], sides: 20, at: [0, 0.04, 0], color: "#5cc4fa"}
    - {size: [0.66, 0.58, 0.62], sides: 20, at: [0, 0.3, 0], color: "#c2e4ff", color_to: "#ffffff", glow: 0.15}
    - {size: 0.47, sides: 20, at: [0, 0.75, 0.03], color: "#e3f3ff", color_to: "#ffffff", glow: 0.25}
    - {shape: ring, size: 0.52, thickness: 0.22, at: [0, 0.55, 0.04], color: "#ee1c32"}  # scarf
    - {shape: box, size: [0.12, 0.26, 0.05], turn: [-20, 25, 12], at: [0.17, 0.42, 0.28], color: "#ee1c32"}
    - {shape: cylinder, size: [0.46, 0.04, 0.46], sides: 20, turn: [-20, 0, -8], at: [0.02, 0.96, -0.03], color: "#2c2f57"}
    - {shape: cylinder, size: [0.28, 0.22, 0.28], taper: 1.1, turn: [-20, 0, -8], at: [0.035, 1.07, -0.07], color: "#2c2f57", color_to: "#454a85"}
    - {shape: cylinder, size: [0.3, 0.07, 0.3], turn: [-20, 0, -8], at: [0.027, 1.01, -0.048], color: "#14b04e"}
    - {size: 0.065, at: [0.085, 0.85, 0.215], mirror: true, color: "#1c1a38", gloss: 0.8}
    - {shape: cone, size: [0.09, 0.22, 0.09], turn: [80, -40, 0], at: [-0.06, 0.79, 0.33], color: "#ff7a12"}
    - {size: [0.08, 0.06, 0.04], turn: [0, 35, 0], at: [0.14, 0.77, 0.21], mirror: true, color: "#ff9db0"}  # cheeks
    - {size: 0.07, at: [0, 0.41, 0.285], copies: 2, step: [0, -0.13, 0.02], color: "#2c2f57"}
    - {shape: tube, points: [[0.27, 0.42, 0], [0.42, 0.55, 0.03], [0.46, 0.7, 0.03]], thickness: 0.055, sides: 8, mirror: true, color: "#7d3f17"}
    - {shape: tube, points: [[0.41, 0.54, 0.03], [0.52, 0.57, 0.03]], thickness: 0.045, sides: 8, mirror: true, color: "#7d3f17"}
