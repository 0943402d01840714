models:
  boathouse_ruin:
    - {use: _boathouse_ruin, turn: [0, -45, 0]}
  _boathouse_ruin:
    - {shape: box, size: [0.8, 0.04, 1], at: [0, 0.02, 0.08], color: "#66706a"}  # still water
    - {use: _broken_deck, size: [0.2, 1, 0.9], at: [0.32, 0.12, 0.06], mirror: true}
    - {use: _broken_wall, size: [0.6, 0.55, 1], at: [0, 0.04, -0.36]}
    - {use: _broken_wall, size: [0.54, 0.52, 1], at: [-0.29, 0.04, -0.11], turn: [0, -90, 0]}
    - {use: _broken_wall, size: [0.54, 0.26, 1], at: [0.3, 0.04, -0.11], turn: [0, 90, 0]}
    - {use: _gable, size: [0.58, 0.55, 0.38], at: [0.03, 0.22, -0.13], turn: [12, 0, -22], color: "#8f6c5c"}
    - {use: _boat, size: 0.85, at: [0, 0.03, 0.36], turn: [0, 10, -14], color: "#cfc0a6"}
    - {shape: ball, size: [0.17, 0.03, 0.38], at: [0.025, 0.135, 0.36], turn: [0, 10, -14], color: "#3d352f"}
    - {use: _stump, size: [0.07, 0.24, 0.07], at: [0.33, 0, 0.5], mirror: true}
    - {use: _island_planks, size: 0.8, at: [0.47, 0, 0.1], turn: [0, 80, 0]}
