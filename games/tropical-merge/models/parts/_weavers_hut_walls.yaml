models:
  _weavers_hut_walls:
    - {shape: ring, size: [0.62, 0.75, 0.62], at: [0, 0.07, 0], thickness: 0.14, sides: 20, copies: 6, step: [0, 0.08, 0], color: "#c9803a", color_to: "#f5c070"}
    - {shape: ball, size: [0.05, 0.11, 0.06], at: [0.3, 0.07, 0], copies: 42, spin: [0, 48, 0], step: [0, 0.0095, 0], sides: 6, color: "#9a5a28"}
