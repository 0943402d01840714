models:
  fern:
    - {use: _fern_leaf, size: 1.15, turn: [-18, 0, 4]}
    - {use: _fern_leaf, size: 1.02, turn: [-12, 0, 38], mirror: true}
    - {use: _fern_leaf, size: 0.8, at: [0, 0.04, 0.05], turn: [0, 20, 72], mirror: true}
    - {use: _fern_leaf, size: 0.62, at: [0, 0.05, 0.05], turn: [0, 62, 62], mirror: true}
    - {shape: ball, size: [0.24, 0.16, 0.2], at: [0, 0.05, 0.03], color: "#0b7040"}
  _fern_leaf:
    - {shape: tube, points: [[0, 0, 0], [0, 0.35, 0], [0, 0.62, 0.06]], curved: true, thickness: [0.035, 0.02], sides: 8, color: "#0d6b40"}
    - {shape: ball, size: [0.15, 0.075, 0.03], at: [0.063, 0.24, 0], turn: [0, 0, 28], mirror: true, sides: 8, color: "#0b7040"}
    - {shape: ball, size: [0.17, 0.075, 0.03], at: [0.071, 0.33, 0], turn: [0, 0, 28], mirror: true, sides: 8, color: "#108548"}
    - {shape: ball, size: [0.15, 0.075, 0.03], at: [0.063, 0.42, 0.01], turn: [0, 0, 28], mirror: true, sides: 8, color: "#189a50"}
    - {shape: ball, size: [0.12, 0.075, 0.03], at: [0.05, 0.5, 0.025], turn: [0, 0, 28], mirror: true, sides: 8, color: "#22ad55"}
    - {shape: ball, size: [0.09, 0.075, 0.03], at: [0.038, 0.57, 0.045], turn: [0, 0, 28], mirror: true, sides: 8, color: "#30be5a"}
    - {shape: ball, size: [0.06, 0.13, 0.03], at: [0, 0.63, 0.06], sides: 8, color: "#30be5a"}
