models:
  _weavers_hut_frame:
    - {shape: cylinder, size: [0.045, 0.52, 0.045], at: [0.18, 0.26, 0], mirror: true, color: "#8f5226"}
    - {shape: cylinder, size: [0.05, 0.46, 0.05], at: [0, 0.08, 0], turn: [0, 0, 90], copies: 2, step: [0, 0.39, 0], color: "#c9803a"}
    - {shape: box, size: [0.012, 0.2, 0.012], at: [-0.125, 0.38, 0.01], copies: 6, step: [0.05, 0, 0], round: 0, color: "#fffaf0", glow: 0.5}
