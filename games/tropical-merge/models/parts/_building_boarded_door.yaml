models:
  _building_boarded_door:
    - {use: _arch, size: [1, 1, 0.08], color: "#3d352f"}
    - {shape: box, size: [1.35, 0.16, 0.03], at: [0, 0.55, 0.05], turn: [0, 0, 16], color: "#cfc0a6"}
    - {shape: box, size: [1.35, 0.16, 0.03], at: [0, 0.3, 0.06], turn: [0, 0, -14], color: "#a8927a"}
