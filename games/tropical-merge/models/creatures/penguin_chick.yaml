models:
  penguin_chick:
    - {size: [0.54, 0.46, 0.48], at: [0, 0.24, 0], sides: 18, color: "#8f9cc4", color_to: "#c4cee8", glow: 0.2}
    - {size: [0.36, 0.32, 0.2], at: [0, 0.22, 0.16], color: "#e4eaf8", glow: 0.3}
    - {size: [0.26, 0.12, 0.14], turn: [0, 0, -30], at: [0.27, 0.27, 0.03], mirror: true, color: "#66729e"}  # flippers
    - {use: _penguin_head, size: [0.47, 0.43, 0.43], turn: [-24, 0, 0], at: [0, 0.55, 0.04]}
    - {use: _parrot_crest, size: 0.14, at: [0, 0.74, 0], color: "#9aa5c8"}
    - {shape: ring, size: 0.45, thickness: 0.2, at: [0, 0.39, 0.03], color: "#ff4f7e"}  # scarf
    - {shape: box, size: [0.1, 0.2, 0.05], turn: [-10, 25, 14], at: [0.14, 0.29, 0.24], color: "#ff4f7e"}
    - {use: _critter_toes, size: 0.15, at: [0.11, 0, 0.15], mirror: true}
