models:
  giant_mushroom:
    - {shape: tube, curved: true, points: [[-0.04, 0, 0], [-0.07, 0.3, 0], [-0.03, 0.6, 0], [0, 0.9, 0]], thickness: [0.32, 0.22, 0.17, 0.18], sides: 12, color: "#8fa8e8", color_to: "#d8fff8", glow: 0.45}
    - {shape: cone, size: [0.34, 0.18, 0.34], at: [-0.04, 0.53, 0], color: "#e8fffc", glow: 0.5}
    - {use: _giant_mushroom_dome, size: [0.92, 0.72, 0.88], turn: [-14, 0, -6], at: [0, 0.86, 0]}
    - {shape: tube, points: [[0.16, 0, 0.14], [0.26, 0.25, 0.16]], thickness: 0.08, sides: 8, color: "#c4ecf8", glow: 0.45}
    - {use: _giant_mushroom_dome, size: [0.32, 0.28, 0.32], turn: [-10, 0, -18], at: [0.26, 0.25, 0.16]}
    - {size: 0.05, at: [-0.34, 0.5, 0.1], copies: 2, step: [0.07, -0.2, 0.08], sides: 6, color: "#7ffff0", glow: 1}  # spores
  _giant_mushroom_spot:
    - {size: [0.17, 0.04, 0.17], at: [0, 0.495, 0], sides: 10, color: "#b8fff5", glow: 1}
  _giant_mushroom_dome:
    - {shape: lathe, curved: true, points: [[0.46, -0.04], [0.5, 0.03], [0.433, 0.25], [0.25, 0.433], [0, 0.5]], sides: 20, color: "#6a25d8", color_to: "#e04ff5", gloss: 0.5, glow: 0.5}
    - {shape: ring, size: 1, thickness: 0.08, sides: 20, at: [0, -0.03, 0], color: "#5ffff0", glow: 1}
    - {use: _giant_mushroom_spot, turn: [68, 20, 0], copies: 7, spin: [0, 51.4, 0]}
    - {use: _giant_mushroom_spot, turn: [34, -10, 0], copies: 4, spin: [0, 90, 0]}
