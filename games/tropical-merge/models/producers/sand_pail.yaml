models:
  sand_pail:
    - {use: _producer_base}
    - {size: [0.74, 0.12, 0.7], at: [0, 0.08, 0], color: "#f7cd72"}
    - {shape: lathe, points: [[0.19, 0.1], [0.25, 0.48]], sides: 18, color: "#d9142e", color_to: "#ff4a3d", gloss: 0.5}
    - {shape: ring, size: 0.56, thickness: 0.11, at: [0, 0.48, 0], sides: 18, color: "#ffd22e", gloss: 0.5}
    - {size: [0.46, 0.2, 0.46], at: [0, 0.48, 0], color: "#ffd98a"}
    - {shape: tube, curved: true, points: [[-0.28, 0.45, 0], [-0.23, 0.68, -0.08], [0, 0.79, -0.12], [0.23, 0.68, -0.08], [0.28, 0.45, 0]], thickness: 0.045, sides: 6, color: "#2a7fe6"}
    - {use: _star, size: 0.22, turn: [8, 0, 0], at: [0, 0.27, 0.22]}
    - {use: _nature_scallop, size: 0.36, turn: [-20, 0, 8], at: [0, 0.54, 0.1]}
    - {use: _nature_scallop, size: 0.3, turn: [-50, 0, -20], at: [0.22, 0.13, 0.3]}
