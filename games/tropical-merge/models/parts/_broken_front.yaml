models:
  _broken_front:
    - {shape: slab, points: [[-0.5, 0], [0.5, 0], [0.5, 0.45], [0.34, 0.55], [0.28, 0.78], [0.1, 0.76], [-0.05, 1], [-0.2, 0.88], [-0.5, 0.95]], thickness: 0.05, round: 0, color: "#a8927a", color_to: "#cfc0a6"}
    - {use: _arch, size: [0.4, 0.68, 0.06], at: [-0.08, 0, 0], color: "#3d352f"}
    - {shape: box, size: [0.6, 0.1, 0.03], at: [-0.08, 0.36, 0.04], turn: [0, 0, 22], color: "#cfc0a6"}
    - {shape: box, size: [0.6, 0.1, 0.03], at: [-0.08, 0.26, 0.05], turn: [0, 0, -18], color: "#a8927a"}
