models:
  layer_cake:
    - {shape: lathe, points: [[0.42, 0], [0.52, 0.05], [0.5, 0.07]], sides: 24, color: "#12aac4", gloss: 0.6}  # plate
    - {shape: cylinder, size: [0.86, 0.28, 0.86], at: [0, 0.2, 0], sides: 24, color: "#5f3015", color_to: "#935022"}
    - {shape: cylinder, size: [0.88, 0.04, 0.88], at: [0, 0.34, 0], sides: 24, color: "#ffffff"}
    - {size: [0.17, 0.15, 0.09], at: [0, 0.295, 0.405], copies: 16, spin: [0, 22.5, 0], sides: 8, color: "#ffffff"}  # icing
    - {shape: cylinder, size: [0.6, 0.26, 0.6], at: [0, 0.48, 0], sides: 20, color: "#f03c84", color_to: "#ff7fb0"}
    - {shape: cylinder, size: [0.62, 0.04, 0.62], at: [0, 0.62, 0], sides: 20, color: "#ffffff"}
    - {size: [0.15, 0.12, 0.08], at: [0, 0.585, 0.283], copies: 12, spin: [0, 30, 0], sides: 8, color: "#ffffff"}
    - {shape: cylinder, size: [0.37, 0.22, 0.37], at: [0, 0.74, 0], sides: 18, color: "#ffb014", color_to: "#ffdc33", glow: 0.3}
    - {size: [0.41, 0.11, 0.41], at: [0, 0.85, 0], color: "#ffffff"}
    - {size: 0.1, at: [0, 0.395, 0.365], copies: 9, spin: [0, 40, 0], sides: 10, color: "#e81e3a", gloss: 0.8}  # berries
    - {use: _nature_leaf, size: 0.26, turn: [-25, 0, 60], at: [0, 0.9, 0], mirror: true}
    - {use: _cherry, size: 0.19, at: [0, 0.98, 0.03]}
