models:
  fish_hook:
    - {use: _hook, size: [1.2, 1.02, 1.2], turn: [-28, 0, -16], at: [-0.06, 0.02, 0.15]}
  _hook:
    - {shape: tube, curved: true, points: [[0.15, 0.62, 0], [0.16, 0.42, 0], [0.16, 0.22, 0], [0.08, 0.08, 0], [-0.08, 0.06, 0], [-0.2, 0.16, 0], [-0.22, 0.32, 0]], thickness: 0.11, color: "#4a6d99", color_to: "#8fb3d9", gloss: 0.9}
    - {shape: slab, points: [[-0.29, 0.29], [-0.23, 0.53], [-0.06, 0.27], [-0.19, 0.3]], thickness: 0.05, round: 0.03, color: "#7aa2cf", gloss: 0.9}  # barb
    - {shape: ring, size: 0.25, thickness: 0.28, turn: [90, 0, 0], at: [0.15, 0.72, 0], color: "#7aa2cf", gloss: 0.9}
    - {shape: ring, size: 0.18, thickness: 0.35, at: [0.155, 0.47, 0], copies: 3, step: [0, 0.05, 0], color: "#f5303f"}  # binding
