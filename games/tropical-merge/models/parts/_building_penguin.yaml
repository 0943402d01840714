models:
  _building_penguin:
    - {shape: ball, size: [0.7, 1, 0.62], at: [0, 0.5, 0], color: "#1c2648", color_to: "#34467c", gloss: 0.4}
    - {shape: ball, size: [0.52, 0.76, 0.4], at: [0, 0.48, 0.17], color: "#ffffff", glow: 0.45}
    - {shape: ball, size: 0.1, at: [0.11, 0.72, 0.31], mirror: true, sides: 8, color: "#141a30"}
    - {shape: cone, size: [0.17, 0.18, 0.12], at: [0, 0.63, 0.42], turn: [90, 0, 0], color: "#ff9a18"}
    - {shape: ball, size: [0.14, 0.48, 0.24], at: [0.38, 0.45, 0], turn: [0, 0, 32], mirror: true, color: "#1c2648"}
    - {shape: ball, size: [0.24, 0.1, 0.3], at: [0.15, 0.04, 0.18], mirror: true, color: "#ff9a18"}
