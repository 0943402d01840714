models:
  rockhopper:
    - {use: _rock, size: [0.72, 0.24, 0.62], at: [0, 0.09, 0]}
    - {size: [0.52, 0.54, 0.44], at: [0, 0.43, 0], sides: 18, color: "#1c2245", color_to: "#323c70", gloss: 0.4}
    - {size: [0.39, 0.44, 0.28], at: [0, 0.41, 0.11], color: "#ffffff", glow: 0.45}
    - {size: [0.34, 0.13, 0.1], turn: [0, 0, 20], at: [0.31, 0.54, 0.03], color: "#262e5a", gloss: 0.4}  # flippers
    - {size: [0.34, 0.13, 0.1], turn: [0, 0, 38], at: [-0.3, 0.44, 0.03], color: "#262e5a", gloss: 0.4}
    - {use: _penguin_head, size: [0.46, 0.42, 0.42], turn: [-24, 0, 0], at: [0, 0.75, 0.04]}
    - {shape: tube, curved: true, points: [[0.09, 0.92, 0.09], [0.2, 0.99, 0.07], [0.35, 1, 0.06]], thickness: [0.04, 0.09, 0.01], sides: 6, mirror: true, color: "#ffd21f", glow: 0.35}  # plumes
    - {shape: tube, curved: true, points: [[0.13, 0.89, 0.08], [0.26, 0.91, 0.07], [0.38, 0.84, 0.07]], thickness: [0.04, 0.08, 0.01], sides: 6, mirror: true, color: "#ffb814", glow: 0.35}
    - {use: _parrot_crest, size: [0.17, 0.2, 0.17], at: [0, 0.92, -0.02], color: "#262e5a"}
    - {use: _critter_toes, size: 0.16, at: [0.11, 0.17, 0.14], mirror: true, color: "#ff7d8c"}
