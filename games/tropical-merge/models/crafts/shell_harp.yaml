models:
  shell_harp:
    - {shape: box, size: [0.72, 0.1, 0.36], round: 0.05, at: [0, 0.05, 0], color: "#0f8fae", color_to: "#22d0d8", gloss: 0.5}
    - {shape: tube, points: [[-0.27, 0.1, 0], [-0.31, 0.95, 0]], thickness: 0.1, sides: 10, color: "#f5a30a", color_to: "#ffd52e", gloss: 0.7, glow: 0.2}
    - {shape: tube, curved: true, points: [[-0.31, 0.95, 0], [-0.13, 1.02, 0], [0.07, 0.88, 0], [0.24, 0.8, 0], [0.41, 0.86, 0]], thickness: 0.11, sides: 10, color: "#ffb814", color_to: "#ffd52e", gloss: 0.7, glow: 0.2}
    - {shape: tube, curved: true, points: [[-0.14, 0.14, 0], [0.14, 0.28, 0], [0.35, 0.56, 0], [0.41, 0.86, 0]], thickness: [0.24, 0.22, 0.16, 0.1], sides: 12, color: "#0a9fb8", color_to: "#4ae8dc", gloss: 0.6}  # sound box
    - {shape: cylinder, size: [0.028, 0.76, 0.028], at: [-0.16, 0.6, 0], sides: 6, color: "#7a35d6", glow: 0.3}
    - {shape: cylinder, size: [0.028, 0.68, 0.028], at: [-0.05, 0.6, 0], copies: 2, step: [0.11, -0.05, 0], sides: 6, color: "#7a35d6", glow: 0.3}
    - {shape: cylinder, size: [0.028, 0.42, 0.028], at: [0.17, 0.58, 0], copies: 2, step: [0.1, 0.03, 0], sides: 6, color: "#7a35d6", glow: 0.3}
    - {use: _nature_scallop, size: 0.42, turn: [-18, 0, 10], at: [-0.29, 0.89, 0.08]}
    - {use: _nature_scallop, size: 0.52, turn: [-25, 0, 0], at: [-0.1, 0.06, 0.23]}
    - {size: 0.15, at: [0.41, 0.9, 0.02], color: "#ffffff", gloss: 0.9, glow: 0.4}
    - {size: 0.08, at: [0.17, 0.32, 0.11], copies: 3, step: [0.08, 0.11, -0.012], sides: 8, color: "#ffffff", gloss: 0.9, glow: 0.4}
