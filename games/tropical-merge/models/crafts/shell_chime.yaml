models:
  shell_chime:
    - {shape: tube, points: [[-0.26, 0.72, 0], [0, 0.92, 0], [0.26, 0.72, 0]], thickness: 0.035, sides: 6, color: "#0f9aa8"}
    - {use: _star, size: 0.22, turn: [-25, 0, 10], at: [0, 0.92, 0.04], color: "#ff7a2e"}
    - {shape: tube, curved: true, points: [[-0.39, 0.69, 0], [-0.15, 0.72, 0], [0.15, 0.69, 0], [0.39, 0.72, 0]], thickness: 0.1, sides: 8, color: "#85451b", color_to: "#c4762e"}
    - {use: _chime_string, at: [0.26, 0.68, 0], mirror: true}
    - {use: _chime_string, at: [0, 0.68, 0], copies: 2, step: [0, -0.17, 0]}
    - {use: _nature_scallop, size: 0.35, turn: [-20, 0, 180], at: [-0.26, 0.5, 0], color: "#1fc8d8"}
    - {use: _nature_scallop, size: 0.35, turn: [-20, 0, 180], at: [0.26, 0.5, 0], color: "#a85ff5"}
    - {use: _nature_scallop, size: 0.44, turn: [-20, 0, 180], at: [0, 0.31, 0.02]}
  _chime_string:  # Hangs from the origin.
    - {shape: cylinder, size: [0.022, 0.2, 0.022], at: [0, -0.1, 0], sides: 6, color: "#743a16"}
    - {size: 0.07, at: [0, -0.1, 0], sides: 8, color: "#ffffff", gloss: 0.8, glow: 0.4}
