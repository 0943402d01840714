models:
  lantern_tree:
    - {shape: tube, points: [[0, 0, 0], [-0.04, 0.25, 0], [0.03, 0.55, 0], [0, 0.9, 0]], curved: true, thickness: [0.26, 0.14, 0.12, 0.1], sides: 8, color: "#8f5226", color_to: "#c9803a"}
    - {shape: tube, points: [[0, 0.5, 0], [0.16, 0.72, 0], [0.34, 0.86, 0]], curved: true, thickness: [0.09, 0.05], sides: 8, mirror: true, color: "#8f5226", color_to: "#c9803a"}
    - {size: [0.6, 0.44, 0.46], at: [0, 1.06, -0.06], color: "#5a2ab0", color_to: "#c078f5"}
    - {size: [0.42, 0.3, 0.38], at: [0.29, 0.94, -0.02], mirror: true, color: "#5a2ab0", color_to: "#c078f5"}
    - {size: [0.36, 0.26, 0.3], at: [0, 0.95, 0.14], color: "#5a2ab0", color_to: "#c078f5"}
    - {use: _lantern_tree_lamp, at: [-0.38, 0.53, 0.08]}
    - {use: _lantern_tree_lamp, at: [0.38, 0.56, 0.08]}
    - {use: _lantern_tree_lamp, size: 0.9, at: [0.1, 0.64, 0.25]}
    - {size: 0.06, at: [-0.3, 1.06, 0.12], copies: 3, step: [0.26, 0.035, 0.035], color: "#ffe86a", glow: 1}
  _lantern_tree_lamp:
    - {shape: cylinder, size: [0.02, 0.3, 0.02], at: [0, 0.22, 0], sides: 6, color: "#4a2430"}
    - {size: [0.23, 0.24, 0.23], color: "#ff7a14", color_to: "#fff07a", glow: 0.85}
    - {shape: cylinder, size: [0.12, 0.27, 0.12], color: "#e0202a"}
    - {shape: cone, size: [0.06, 0.1, 0.06], at: [0, -0.18, 0], color: "#e0202a"}
