models:
  lantern_tower:
    - {use: _lantern_tower, turn: [0, -45, 0]}
  _lantern_tower:
    - {shape: cylinder, size: [0.88, 0.05, 0.88], at: [0, 0.025, 0], sides: 20, taper: 0.94, color: "#1f8f45", color_to: "#5cc844"}
    - {use: _lantern_tower_legs, size: [1, 0.92, 1], at: [0, 0.02, 0]}
    - {shape: box, size: [0.5, 0.06, 0.5], at: [0, 0.59, 0], color: "#d8342e", color_to: "#ff5a3e"}
    - {shape: ball, size: [0.47, 0.52, 0.47], at: [0, 0.86, 0], sides: 20, color: "#ff8a18", color_to: "#fff8a0", glow: 1}
    - {shape: tube, points: [[0.13, 0.63, 0], [0.205, 0.73, 0], [0.236, 0.86, 0], [0.205, 0.99, 0], [0.12, 1.1, 0]], curved: true, thickness: 0.016, sides: 6, copies: 8, spin: [0, 45, 0], color: "#f0581e", glow: 0.5}
    - {shape: cylinder, size: [0.3, 0.05, 0.3], at: [0, 0.64, 0], copies: 2, step: [0, 0.46, 0], color: "#d8342e"}
    - {use: _lantern_tower_roof, at: [0, 1.12, 0]}
    - {shape: tube, points: [[-0.35, 0.6, 0.35], [0.35, 0.6, -0.35]], thickness: 0.035, sides: 6, color: "#8f5226"}
    - {use: _building_lamp, size: 0.15, at: [-0.32, 0.49, 0.32], copies: 2, step: [0.64, 0, -0.64]}
    - {use: _building_lamp, size: 0.1, at: [-0.27, 1.05, 0.27], copies: 2, step: [0.54, 0, -0.54]}
    - {use: _building_reeds, size: 0.85, at: [0.38, 0.03, 0]}
    - {use: bush, size: 0.26, at: [0, 0.03, 0.33], turn: [0, 45, 0]}
