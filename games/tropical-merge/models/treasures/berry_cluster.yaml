models:
  berry_cluster:
    - {use: _energy_berry, size: 0.42, at: [0, 0.5, -0.08]}
    - {use: _energy_berry, size: 0.42, at: [-0.21, 0.21, 0.12], copies: 2, step: [0.42, 0, 0]}
    - {use: _nature_leaf, size: 0.38, turn: [-20, 0, -62], at: [0, 0.68, -0.14], mirror: true}
    - {shape: tube, curved: true, points: [[0, 0.68, -0.1], [0, 0.8, -0.1], [0.06, 0.88, -0.1]], thickness: 0.06, sides: 6, color: "#3c9a2c"}
    - {use: _sparkle, size: 0.2, at: [0.34, 0.54, 0.1]}
