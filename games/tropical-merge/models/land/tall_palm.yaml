models:
  tall_palm:
    - {shape: tube, points: [[0.16, 0, 0], [0.18, 0.4, 0], [0.08, 0.85, 0], [-0.08, 1.18, 0]], curved: true, thickness: [0.19, 0.13, 0.1, 0.09], sides: 8, color: "#9a5a28", color_to: "#d9a055"}
    - {shape: ring, size: 0.18, at: [0.17, 0.15, 0], thickness: 0.2, turn: [0, 0, 0], color: "#8f5226"}
    - {shape: ring, size: 0.155, at: [0.18, 0.37, 0], thickness: 0.2, turn: [0, 0, 3], color: "#8f5226"}
    - {shape: ring, size: 0.14, at: [0.15, 0.58, 0], thickness: 0.2, turn: [0, 0, 12], color: "#8f5226"}
    - {shape: ring, size: 0.13, at: [0.1, 0.78, 0], thickness: 0.2, turn: [0, 0, 18], color: "#8f5226"}
    - {use: _crown, size: 0.9, at: [-0.08, 1.2, 0], turn: [-12, 20, 10]}
    - {shape: tube, points: [[0.08, 0, 0.08], [-0.08, 0.16, 0.12], [-0.19, 0.4, 0.14]], curved: true, thickness: [0.12, 0.07], sides: 8, color: "#9a5a28", color_to: "#d9a055"}
    - {use: _crown, size: 0.55, at: [-0.19, 0.43, 0.14], turn: [0, 0, 12]}
