models:
  palm:
    - {shape: tube, points: [[-0.12, 0, 0], [-0.11, 0.3, 0], [-0.04, 0.62, 0], [0.06, 0.9, 0]], curved: true, thickness: [0.22, 0.15, 0.12, 0.11], sides: 8, color: "#9a5a28", color_to: "#d9a055"}
    - {shape: ring, size: 0.21, at: [-0.12, 0.14, 0], thickness: 0.2, turn: [0, 0, 0], color: "#8f5226"}
    - {shape: ring, size: 0.18, at: [-0.105, 0.33, 0], thickness: 0.2, turn: [0, 0, -8], color: "#8f5226"}
    - {shape: ring, size: 0.165, at: [-0.07, 0.51, 0], thickness: 0.2, turn: [0, 0, -14], color: "#8f5226"}
    - {use: _crown, at: [0.06, 0.95, 0], turn: [-12, 0, -8]}
