models:
  tea_house:
    - {shape: lathe, points: [[0.38, 0], [0.5, 0.06], [0.46, 0.07], [0.36, 0.05]], sides: 24, color: "#109aa8", color_to: "#3fdcd6", gloss: 0.5}  # the saucer
    - {shape: lathe, points: [[0.26, 0.05], [0.35, 0.2], [0.37, 0.4], [0.32, 0.6], [0.22, 0.74]], curved: true, sides: 24, color: "#f03c80", color_to: "#ff9ac0", gloss: 0.55}
    - {use: _tea_house_spout}
    - {use: _tea_house_handle}
    - {shape: cylinder, size: [0.6, 0.05, 0.6], at: [0, 0.73, 0], sides: 24, color: "#19bfc4", gloss: 0.5}
    - {use: _building_snow_cap, size: [0.52, 0.6, 0.52], at: [0, 0.79, 0]}
    - {shape: ball, size: 0.13, at: [0, 1, 0], color: "#f0a018", color_to: "#ffd848", gloss: 0.6}
    - {use: _building_lit_door, size: [0.22, 0.36, 1.5], at: [-0.14, 0.06, 0.295], turn: [0, -25, 0]}
    - {use: _building_porthole, size: 0.18, at: [0.16, 0.42, 0.325], turn: [-5, 26, 0]}
    - {use: _building_porthole, size: 0.11, at: [-0.135, 0.55, 0.3], turn: [-20, -25, 0]}
    - {shape: box, size: [0.24, 0.06, 0.14], at: [-0.19, 0.04, 0.42], turn: [0, -25, 0], color: "#fffaf0"}
    - {use: _tea_house_cup, size: 0.2, at: [0.26, 0.06, 0.36]}
    - {shape: ball, size: 0.09, at: [0.57, 0.77, 0], color: "#ffffff", glow: 0.6, gloss: 0}  # steam
    - {shape: ball, size: 0.13, at: [0.52, 0.88, 0], copies: 2, step: [-0.08, 0.06, 0], color: "#ffffff", glow: 0.6, gloss: 0}
  _building_snow_cap:
    - {shape: ball, size: [0.92, 0.56, 0.92], sides: 20, color: "#d8ecff", color_to: "#ffffff", glow: 0.4}
    - {shape: ball, size: [0.28, 0.24, 0.32], at: [0.39, -0.03, 0], turn: [0, 0, -40], copies: 9, spin: [0, 40, 0], color: "#d8ecff", color_to: "#f4faff", glow: 0.4}
