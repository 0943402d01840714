models:
  parrot_chick:
    - {use: _critter_eggshell, size: [0.58, 0.48, 0.56], color: "#ffa8bc"}
    - {size: [0.5, 0.4, 0.46], at: [0, 0.24, 0], color: "#e8f03a", glow: 0.15}
    - {size: 0.49, at: [0, 0.51, 0.02], sides: 20, color: "#b8e82e", color_to: "#4fcc2e", glow: 0.15}
    - {use: _critter_face, size: 0.49, turn: [-24, 0, 0], at: [0, 0.51, 0.02]}
    - {use: _parrot_beak, size: 0.45, turn: [-22, 0, 0], at: [0, 0.5, 0.03]}
    - {use: _parrot_crest, size: 0.2, at: [0, 0.72, 0], color: "#ff4a3d"}
    - {size: [0.24, 0.13, 0.1], turn: [0, 0, 35], at: [0.28, 0.36, 0.04], mirror: true, color: "#3cbf32"}  # wings
