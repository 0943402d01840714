models:
  bobble_hat:
    - {shape: lathe, curved: true, points: [[0.33, 0.14], [0.32, 0.36], [0.22, 0.56], [0, 0.66]], sides: 20, color: "#5a22c0", color_to: "#a05cf5"}
    - {shape: box, size: [0.105, 0.2, 0.1], round: 0.05, at: [0, 0.1, 0.33], copies: 22, spin: [0, 16.36, 0], color: "#f59a0e", color_to: "#ffd83d"}  # ribbing
    - {size: [0.05, 0.13, 0.04], turn: [-10, 0, 35], at: [0.035, 0.35, 0.322], copies: 14, spin: [0, 25.71, 0], mirror: true, sides: 6, color: "#ffffff", glow: 0.3}  # zigzag
    - {shape: ring, size: [0.55, 0.8, 0.55], thickness: 0.09, at: [0, 0.505, 0], sides: 20, color: "#ffd83d"}
    - {size: 0.24, at: [0, 0.76, 0], color: "#ffc21f"}
    - {size: 0.11, at: [0, 0.72, 0.1], copies: 8, spin: [0, 45, 0], sides: 6, color: "#f5a70f", color_to: "#ffd83d"}
    - {size: 0.11, at: [0.03, 0.81, 0.085], copies: 6, spin: [0, 60, 0], sides: 6, color: "#ffc21f", color_to: "#ffe866"}
    - {size: 0.11, at: [0, 0.86, 0], sides: 6, color: "#ffe866"}
