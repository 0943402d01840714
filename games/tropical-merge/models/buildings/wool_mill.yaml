models:
  wool_mill:
    - {use: _wool_mill, turn: [0, -45, 0]}
  _wool_mill_sheep:
    - {shape: ball, size: [0.8, 0.7, 0.8], at: [0, 0.55, 0], color: "#ffffff", gloss: 0, glow: 0.35}
    - {shape: ball, size: 0.4, at: [0.32, 0.46, 0], copies: 7, spin: [0, 51.4, 0], sides: 8, color: "#f0e4d8", color_to: "#ffffff", gloss: 0, glow: 0.35}
    - {shape: ball, size: 0.36, at: [0, 0.78, 0.2], copies: 5, spin: [0, 72, 0], sides: 8, color: "#ffffff", gloss: 0, glow: 0.35}
    - {shape: cylinder, size: [0.13, 0.34, 0.13], at: [0.2, 0.17, 0.24], copies: 4, spin: [0, 90, 0], color: "#3a3048"}
    - {shape: ball, size: [0.44, 0.48, 0.4], at: [0, 0.68, 0.48], color: "#4a3c58"}
    - {shape: ball, size: [0.28, 0.13, 0.1], at: [0.3, 0.75, 0.48], turn: [0, 0, -20], mirror: true, color: "#4a3c58"}
    - {shape: ball, size: 0.15, at: [0.09, 0.76, 0.63], mirror: true, sides: 8, color: "#ffffff", glow: 0.7}
    - {shape: ball, size: 0.08, at: [0.085, 0.78, 0.69], mirror: true, sides: 8, color: "#141a30"}
  _wool_mill:
    - {shape: box, size: [0.84, 0.06, 0.82], at: [0, 0.03, 0], round: 0.03, color: "#7f8fa8", color_to: "#b4c2d6"}
    - {shape: slab, points: [[-0.27, 0], [0.27, 0], [0.27, 0.58], [0, 0.82], [-0.27, 0.58]], thickness: 0.58, at: [-0.08, 0.05, -0.08], round: 0, color: "#c8242e", color_to: "#ff5a48"}
    - {shape: box, size: [0.05, 0.56, 0.05], at: [-0.34, 0.33, 0.2], copies: 2, step: [0.52, 0, 0], color: "#fffaf0"}
    - {use: _gable, size: [0.68, 0.7, 0.68], at: [-0.08, 0.6, -0.08], color: "#127f98"}
    - {use: _building_snow_roof, size: [0.68, 0.7, 0.65], at: [-0.08, 0.6, -0.08]}
    - {use: _building_lit_door, size: [0.24, 0.32, 0.4], at: [-0.1, 0.06, 0.21]}
    - {use: _building_porthole, size: 0.17, at: [-0.08, 0.57, 0.21]}
    - {use: _wool_mill_wheel, size: 0.56, at: [0.33, 0.35, -0.12], turn: [0, 90, 0]}
    - {shape: tube, points: [[0.18, 0.35, -0.12], [0.33, 0.35, -0.12]], thickness: 0.06, sides: 8, color: "#8f5226"}
    - {use: _weavers_hut_yarn, size: 0.34, at: [-0.08, 1.08, -0.04], turn: [0, 45, 0], color: "#a050f0"}
    - {shape: tube, points: [[-0.26, 0.98, 0.16], [0.1, 1.3, -0.2]], thickness: 0.028, sides: 6, color: "#ffc020"}  # a knitting needle
    - {shape: ball, size: 0.065, at: [0.1, 1.3, -0.2], color: "#ffc020"}
    - {shape: tube, points: [[0, 1, -0.06], [0.18, 0.84, -0.02], [0.31, 0.66, -0.08], [0.33, 0.62, -0.12]], curved: true, thickness: 0.035, sides: 6, color: "#a050f0"}  # the thread
    - {use: _wool_mill_sheep, size: 0.28, at: [0.27, 0.06, 0.32], turn: [0, 30, 0]}
    - {use: _weavers_hut_yarn, size: 0.15, at: [-0.32, 0.13, 0.33], color: "#ffc020"}
