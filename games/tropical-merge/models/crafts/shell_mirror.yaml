models:
  shell_mirror:
    - {shape: lathe, points: [[0.27, 0], [0.26, 0.04], [0.08, 0.1], [0.06, 0.22]], color: "#f5a30a", color_to: "#ffd52e", gloss: 0.7}
    - {use: _mirror_oval, turn: [-18, 0, 0], at: [0, 0.54, 0]}
    - {use: _mirror_pearls, size: [0.96, 1.08, 1], turn: [-18, 0, 0], at: [0, 0.555, 0.045]}
    - {use: _nature_scallop, size: 0.42, turn: [-18, 0, 0], at: [0, 0.83, -0.04], color: "#1fc8d8"}
    - {use: _nature_scallop, size: 0.36, turn: [-25, 0, -55], at: [0.2, 0.22, 0.14], mirror: true, color: "#a85ff5"}
  _mirror_oval:
    - {shape: cylinder, size: [0.54, 0.04, 0.62], sides: 24, turn: [90, 0, 0], color: "#8fe0ff", gloss: 0.9, glow: 0.6}
    - {shape: ring, size: [0.66, 0.66, 0.74], thickness: 0.15, sides: 24, turn: [90, 0, 0], color: "#ff6fa5", gloss: 0.6}
    - {shape: box, size: [0.08, 0.4, 0.01], turn: [0, 0, -35], at: [-0.05, 0.04, 0.025], color: "#ffffff", glow: 1}  # glints
    - {shape: box, size: [0.035, 0.3, 0.01], turn: [0, 0, -35], at: [0.06, -0.04, 0.025], color: "#ffffff", glow: 1}
  _mirror_pearls:
    - {size: 0.075, at: [0, 0.3, 0], copies: 14, spin: [0, 0, 25.7], sides: 8, color: "#ffffff", gloss: 0.8, glow: 0.4}
