models:
  dock_ruin:
    - {use: _dock_ruin, turn: [0, -45, 0]}
  _dock_ruin:
    - {use: _broken_deck, size: [0.5, 1, 0.42], at: [-0.3, 0.26, 0]}
    - {use: _broken_deck, size: [0.42, 1, 0.4], at: [0.17, 0.16, 0], turn: [8, 0, -24]}
    - {use: _stump, size: [0.09, 0.4, 0.09], at: [-0.48, 0, 0.22], turn: [0, 0, 0]}
    - {use: _stump, size: [0.09, 0.42, 0.09], at: [-0.48, 0, -0.22], turn: [0, 0, 5]}
    - {use: _stump, size: [0.09, 0.3, 0.09], at: [0, 0, 0.22], turn: [0, 0, -8]}
    - {use: _stump, size: [0.09, 0.42, 0.09], at: [0, 0, -0.22], turn: [0, 0, 0]}
    - {use: _stump, size: [0.09, 0.18, 0.09], at: [0.48, 0, 0.22], turn: [0, 0, 10]}
    - {use: _stump, size: [0.09, 0.36, 0.09], at: [0.48, 0, -0.22], turn: [0, 0, -14]}
    - {use: _island_planks, size: 0.8, at: [0.45, 0, 0], turn: [0, 70, 0]}
    - {use: _island_planks, size: 0.7, at: [-0.2, 0, 0.34]}
