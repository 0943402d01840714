models:
  _litter:
    - {use: _island_planks, size: 0.85, at: [0.05, 0, 0.43]}
    - {use: _rubble, size: 0.8, at: [0.42, 0, -0.12]}
    - {use: _island_tuft, size: 0.6, at: [-0.36, 0, 0.42], color: "#9a9450"}
    - {use: _island_tuft, size: 0.5, at: [0.42, 0, 0.3], color: "#9a9450"}
