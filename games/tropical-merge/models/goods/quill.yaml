models:
  quill:
    - {shape: lathe, curved: true, points: [[0.16, 0], [0.19, 0.08], [0.15, 0.18], [0.08, 0.22]], at: [-0.12, 0, 0.08], color: "#1a1a66", color_to: "#3f45c9", gloss: 0.9}
    - {shape: ring, size: 0.22, thickness: 0.28, at: [-0.12, 0.24, 0.08], color: "#ffc714", gloss: 0.8}
    - {use: _quill_feather, size: [1.05, 0.8, 0.8], turn: [-20, 0, -28], at: [-0.12, 0.25, 0.08]}
  _quill_feather:
    - {shape: slab, points: [[0, 0.14], [0.11, 0.25], [0.15, 0.36], [0.08, 0.36], [0.17, 0.45], [0.18, 0.56], [0.12, 0.55], [0.18, 0.64], [0.16, 0.76], [0.1, 0.87], [0.03, 0.78], [-0.06, 0.68], [-0.11, 0.55], [-0.05, 0.49], [-0.12, 0.48], [-0.11, 0.36], [-0.07, 0.23]], thickness: 0.025, round: 0.015, color: "#0a9fb5", color_to: "#5ff0d8", gloss: 0.4}
    - {shape: tube, curved: true, points: [[0, -0.05, 0.01], [0.01, 0.35, 0.035], [0.08, 0.76, 0.03]], thickness: [0.05, 0.015], sides: 6, color: "#ffffff", glow: 0.5}
