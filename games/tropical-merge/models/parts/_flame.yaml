models:
  _flame:
    - {shape: lathe, points: [[0, 0], [0.3, 0.1], [0.38, 0.32], [0.22, 0.62], [0, 1]], curved: true, color: "#ff3d14", color_to: "#ffb020", glow: 0.85}
    - {shape: lathe, points: [[0, 0], [0.2, 0.12], [0.2, 0.3], [0, 0.62]], curved: true, at: [0, 0.12, 0.24], color: "#ffd230", color_to: "#fff6a0", glow: 1}
    - {shape: cone, size: [0.26, 0.5, 0.26], at: [0.27, 0.52, 0], turn: [0, 0, -18], color: "#ff5a14", color_to: "#ffb020", glow: 0.85}
