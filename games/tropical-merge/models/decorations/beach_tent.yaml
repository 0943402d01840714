models:
  beach_tent:
    - {use: _beach_tent_canvas, turn: [0, -25, 0]}
  _beach_tent_canvas:
    - {shape: slab, points: [[-0.45, 0], [0.45, 0], [0, 0.7]], thickness: 0.125, round: 0, smooth: false, at: [0, 0, -0.25], copies: 3, step: [0, 0, 0.25], color: "#ff6a1f", color_to: "#ff9a2e", glow: 0.45}
    - {shape: slab, points: [[-0.45, 0], [0.45, 0], [0, 0.7]], thickness: 0.125, round: 0, smooth: false, at: [0, 0, -0.125], copies: 2, step: [0, 0, 0.25], color: "#fffaf0", glow: 0.25}
    - {shape: slab, points: [[-0.22, 0], [0.22, 0], [0, 0.56]], thickness: 0.01, round: 0, at: [0, 0, 0.32], color: "#4a1c30"}  # the doorway
    - {shape: tube, points: [[0, 0.58, 0.32], [0.12, 0.34, 0.33], [0.25, 0.2, 0.33], [0.26, 0.01, 0.33]], curved: true, thickness: [0.03, 0.09, 0.05, 0.1], sides: 8, mirror: true, color: "#fffaf0", glow: 0.25}
    - {shape: box, size: [0.32, 0.025, 0.22], at: [0, 0.013, 0.42], color: "#1890e0"}
    - {shape: tube, points: [[0, 0.7, -0.34], [0, 0.7, 0.36]], thickness: 0.05, sides: 8, color: "#8f5226", color_to: "#c9803a"}
    - {use: _flag, size: 1.4, at: [0, 0.68, 0.3], color: "#1890e0"}
