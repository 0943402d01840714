models:
  vines:
    - {use: _creeper, size: [1, 0.95, 1], at: [0, 0, -0.04], turn: [0, 14, 0]}
    - {use: _creeper, size: [0.8, 0.66, 0.9], at: [-0.2, 0, 0.18], turn: [0, -48, 0]}
    - {shape: tube, points: [[-0.1, 0, 0.42], [0.12, 0.12, 0.42], [0.36, 0.1, 0.28], [0.46, 0.27, 0.18], [0.36, 0.38, 0.2], [0.29, 0.29, 0.24]], curved: true, thickness: [0.14, 0.11, 0.09, 0.03], sides: 8, color: "#3c9a3a", color_to: "#8d3fc0", gloss: 0.35}
    - {shape: cone, size: [0.08, 0.15, 0.08], at: [0.16, 0.22, 0.42], turn: [0, 0, 15], sides: 6, color: "#7a35ab", color_to: "#e6b8ff"}
    - {use: _island_leaf, size: 0.7, at: [0.36, 0.06, 0.33], turn: [-40, 0, -75]}
    - {use: _island_leaf, size: 0.7, at: [-0.4, 0.08, 0.1], turn: [-30, 0, 80]}
    - {use: _island_leaf, size: 0.6, at: [0.12, 0.48, -0.02], turn: [-20, 0, -30]}
    - {use: _island_leaf, size: 0.6, at: [0, 0.06, 0.48], turn: [-40, 0, 70]}
  _creeper:
    - {shape: tube, points: [[-0.48, 0, 0], [-0.45, 0.22, 0.04], [-0.28, 0.42, -0.03], [0, 0.52, 0.03], [0.28, 0.44, -0.03], [0.45, 0.22, 0.04], [0.48, 0, 0]], curved: true, thickness: [0.17, 0.12, 0.1, 0.11, 0.16], sides: 8, color: "#3c9a3a", color_to: "#8d3fc0", gloss: 0.35}
    - {shape: cone, size: [0.08, 0.15, 0.08], at: [0.53, 0.26, 0.04], turn: [0, 0, -70], mirror: true, sides: 6, color: "#7a35ab", color_to: "#e6b8ff"}
    - {shape: cone, size: [0.08, 0.15, 0.08], at: [0.3, 0.52, 0], turn: [0, 0, -25], mirror: true, sides: 6, color: "#7a35ab", color_to: "#e6b8ff"}
    - {shape: cone, size: [0.08, 0.15, 0.08], at: [0, 0.62, 0.03], sides: 6, color: "#7a35ab", color_to: "#e6b8ff"}
