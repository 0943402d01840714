models:
  _weavers_hut_yarn:
    - {shape: ball, size: 0.9, color: "#ffffff"}
    - {shape: ring, size: 0.98, thickness: 0.12, turn: [0, 0, 35], color: "#ffffff"}
    - {shape: ring, size: 0.9, thickness: 0.13, at: [-0.085, 0.125, 0], turn: [0, 0, 35], copies: 2, step: [0.17, -0.25, 0], color: "#ffffff"}
    - {shape: ring, size: 1, thickness: 0.12, at: [-0.05, -0.04, 0], turn: [0, 0, -50], copies: 2, step: [0.11, 0.09, 0], color: "#ffffff"}
