models:
  hatchling:
    - {size: [0.46, 0.34, 0.46], at: [0.1, 0.15, -0.07], color: "#0a7f66", color_to: "#12a87a", gloss: 0.5}
    - {shape: ring, size: 0.52, thickness: 0.16, at: [0.1, 0.12, -0.07], color: "#e8f07a"}
    - {size: [0.14, 0.06, 0.14], turn: [0, 0, -35], at: [0.22, 0.27, -0.05], copies: 2, step: [-0.1, 0.04, -0.06], sides: 8, color: "#8ff0a0"}
    - {use: _turtle_flipper, size: 0.3, turn: [0, -35, 0], at: [0.04, 0.07, 0.16]}
    - {use: _turtle_flipper, size: [-0.26, 0.3, 0.3], turn: [0, 15, 0], at: [-0.13, 0.07, 0.14]}
    - {size: [0.18, 0.06, 0.11], at: [0.33, 0.04, -0.02], color: "#5ccf45"}
    - {use: _turtle_head, size: [0.42, 0.39, 0.39], turn: [-24, -6, 0], at: [-0.1, 0.29, 0.15]}
    - {use: _critter_eggshell, size: [0.33, 0.3, 0.33], turn: [-25, 0, 196], at: [-0.15, 0.6, 0.02]}  # worn as a hat
