models:
  orrery:
    - {shape: lathe, points: [[0.35, 0], [0.35, 0.08], [0.28, 0.14], [0.1, 0.17]], sides: 20, color: "#241c7a", color_to: "#4a48d8", gloss: 0.6}
    - {shape: box, size: [0.08, 0.06, 0.08], at: [0, 0.05, 0.36], copies: 14, spin: [0, 25.7, 0], color: "#f5a30a", gloss: 0.7}  # cog teeth
    - {shape: lathe, points: [[0.12, 0.16], [0.05, 0.24], [0.08, 0.32], [0.035, 0.38], [0.035, 0.6]], color: "#c47410", color_to: "#ffc61f", gloss: 0.7}
    - {size: 0.36, at: [0, 0.72, 0], sides: 20, color: "#ff6a0f", color_to: "#ffe23d", glow: 0.8}  # sun
    - {shape: ring, size: 0.86, thickness: 0.05, turn: [0, 0, 14], at: [0, 0.66, 0], sides: 28, color: "#c47410", color_to: "#f5a30a", gloss: 0.7}
    - {shape: ring, size: 0.84, thickness: 0.055, turn: [80, 0, 0], at: [0, 0.72, -0.04], sides: 28, color: "#32289a", color_to: "#4a48d8", gloss: 0.7}
    - {size: 0.22, at: [-0.33, 0.61, 0.22], color: "#1a6fe8", color_to: "#38b8ff", gloss: 0.6}
    - {size: [0.11, 0.1, 0.08], at: [-0.35, 0.66, 0.29], sides: 8, color: "#4fd64a"}  # land
    - {size: 0.19, at: [0.34, 0.78, 0.18], color: "#9a3fe0", color_to: "#e08aff", gloss: 0.6}
    - {shape: ring, size: 0.33, thickness: 0.1, turn: [0, 0, -20], at: [0.34, 0.78, 0.18], color: "#6af0e8", glow: 0.3}
    - {size: 0.15, at: [-0.25, 1.03, -0.08], color: "#f0382e", gloss: 0.6}
    - {size: 0.13, at: [0.1, 0.69, 0.39], color: "#2fd69a", gloss: 0.6}
    - {use: _star, size: 0.16, turn: [-35, 0, 0], at: [0, 0.15, 0.3]}
