models:
  _building_reeds:
    - {use: _island_tuft, size: 0.6}
    - {shape: cylinder, size: [0.016, 0.26, 0.016], at: [-0.03, 0.13, 0.02], copies: 2, step: [0.06, 0.05, -0.04], sides: 6, color: "#3c9a3a"}
    - {shape: ball, size: [0.05, 0.13, 0.05], at: [-0.03, 0.27, 0.02], copies: 2, step: [0.06, 0.05, -0.04], sides: 8, color: "#8a4420"}
