models:
  picket_fence:
    - {use: _picket_fence_run, turn: [0, -15, 0]}
  _picket_fence_run:
    - {shape: box, size: [1, 0.07, 0.05], at: [0, 0.17, -0.05], copies: 2, step: [0, 0.24, 0], color: "#1890e0"}
    - {shape: slab, points: [[-0.07, 0], [0.07, 0], [0.07, 0.54], [0, 0.68], [-0.07, 0.54]], thickness: 0.05, round: 0.005, smooth: false, at: [-0.4, 0, 0], copies: 5, step: [0.2, 0, 0], color: "#e4f2fc", color_to: "#ffffff", glow: 0.6}
    - {size: [0.26, 0.18, 0.18], at: [0.3, 0.06, 0.12], mirror: true, color: "#0d6b40", color_to: "#45c043"}
    - {use: _red, size: 0.23, at: [-0.32, 0.2, 0.19]}
    - {use: _yellow, size: 0.18, at: [-0.1, 0.1, 0.2]}
    - {use: _island_pink, size: 0.22, at: [0.31, 0.19, 0.19]}
