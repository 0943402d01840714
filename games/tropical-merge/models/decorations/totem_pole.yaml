models:
  totem_pole:
    - {shape: cylinder, size: [0.48, 0.08, 0.44], at: [0, 0.04, 0], sides: 8, smooth: false, color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: cylinder, size: [0.26, 1.05, 0.26], at: [0, 0.55, 0], color: "#4a2430"}
    - {shape: box, size: [0.36, 0.33, 0.3], at: [0, 0.25, 0], round: 0.07, color: "#0a8f98", color_to: "#22d0c8"}
    - {shape: box, size: [0.36, 0.33, 0.3], at: [0, 0.6, 0], round: 0.07, color: "#d0202a", color_to: "#ff4a3a", gloss: 0.35}
    - {shape: box, size: [0.36, 0.35, 0.3], at: [0, 0.97, 0], round: 0.09, color: "#a5652f", color_to: "#e09a48"}
    - {use: _eye, size: 0.13, at: [0.08, 0.31, 0.155], turn: [-15, 0, 0], copies: 3, step: [0, 0.36, 0], mirror: true}
    - {shape: box, size: [0.24, 0.09, 0.04], at: [0, 0.17, 0.145], copies: 2, step: [0, 0.355, 0], color: "#3a2010"}
    - {shape: box, size: [0.055, 0.06, 0.03], at: [0.035, 0.18, 0.165], round: 0.01, copies: 2, step: [0, 0.355, 0], mirror: true, color: "#fffaf0", glow: 0.25}
    - {shape: cone, size: [0.14, 0.18, 0.12], at: [0, 0.93, 0.21], turn: [105, 0, 0], color: "#ffd230"}
    - {size: [0.4, 0.12, 0.07], at: [0.32, 1.03, 0], turn: [0, 0, 20], mirror: true, color: "#d0202a", color_to: "#ff4a3a", gloss: 0.35}  # wings
    - {size: [0.36, 0.12, 0.07], at: [0.29, 0.92, 0.01], turn: [0, 0, 10], mirror: true, color: "#ffd230"}
    - {size: [0.28, 0.11, 0.07], at: [0.25, 0.83, 0.02], mirror: true, color: "#19bfc4"}
    - {shape: cone, size: [0.11, 0.14, 0.1], at: [0.11, 1.19, 0], turn: [0, 0, -15], mirror: true, color: "#19bfc4"}
