models:
  old_anchor:
    - {size: [0.8, 0.18, 0.55], at: [0, 0.03, 0], color: "#e0a850", color_to: "#ffe2a0"}
    - {use: _old_anchor_iron, at: [0, 0.06, 0.06], turn: [-12, 0, -10]}
    - {use: _star, size: 0.25, at: [-0.22, 0.11, 0.26], turn: [-50, 0, 15], color: "#ff6a3a"}
  _old_anchor_iron:
    - {shape: tube, points: [[0, 0.06, 0], [0, 0.88, 0]], thickness: [0.15, 0.11], sides: 10, color: "#26386a", color_to: "#4f74b8", gloss: 0.5}
    - {shape: tube, points: [[-0.37, 0.38, 0], [-0.26, 0.17, 0], [0, 0.08, 0], [0.26, 0.17, 0], [0.37, 0.38, 0]], curved: true, thickness: [0.09, 0.15, 0.09], sides: 10, color: "#26386a", color_to: "#4f74b8", gloss: 0.5}
    - {shape: slab, points: [[-0.13, -0.04], [0.13, -0.04], [0, 0.2]], thickness: 0.07, at: [0.36, 0.36, 0], turn: [0, 0, -18], mirror: true, color: "#26386a", color_to: "#4f74b8", gloss: 0.5}
    - {shape: tube, points: [[-0.24, 0.75, 0], [0.24, 0.75, 0]], thickness: 0.1, sides: 10, color: "#26386a", color_to: "#4f74b8", gloss: 0.5}
    - {size: 0.14, at: [0.25, 0.75, 0], mirror: true, color: "#d9702a"}
    - {shape: ring, size: 0.28, at: [0, 0.98, 0], turn: [90, 0, 0], thickness: 0.25, sides: 18, color: "#b0501f", color_to: "#f08a38"}
    - {shape: ring, size: 0.21, at: [0, 0.38, 0], turn: [0, 0, 18], thickness: 0.25, copies: 3, step: [0, 0.075, 0], color: "#ffd98a"}  # rope
