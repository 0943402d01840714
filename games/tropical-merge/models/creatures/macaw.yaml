models:
  macaw:
    - {size: [0.12, 0.48, 0.06], turn: [-50, 0, 30], at: [0.16, 0.14, -0.1], color: "#1a74f0", color_to: "#f0262e"}  # tail
    - {use: _log, size: [0.45, 0.45, 1.05], turn: [0, 80, 0], at: [0, 0, 0.1]}
    - {use: _nature_leaf, size: 0.26, turn: [-30, 0, -60], at: [0.26, 0.14, 0.17], mirror: true}
    - {size: [0.42, 0.56, 0.38], at: [0, 0.46, 0.06], color: "#d80f28", color_to: "#ff4232", glow: 0.15}
    - {use: _macaw_wing, size: [0.72, 1, 1], turn: [-22, 0, 8], at: [0.19, 0.62, 0.08], mirror: true}
    - {use: _macaw_head, size: 0.48, turn: [-24, 10, 0], at: [0, 0.84, 0.07]}
    - {use: _critter_toes, size: 0.13, at: [0.09, 0.17, 0.15], mirror: true}
  _macaw_wing:  # Spreads to the right from the origin.
    - {size: [0.46, 0.13, 0.05], turn: [0, 0, -95], at: [-0.02, -0.2, 0], copies: 4, spin: [0, 0, 17], step: [0.025, 0.02, 0], sides: 10, color: "#1a74f0", glow: 0.2}
    - {size: [0.32, 0.12, 0.06], turn: [0, 0, -95], at: [-0.01, -0.12, 0.025], copies: 4, spin: [0, 0, 17], step: [0.025, 0.02, 0], sides: 10, color: "#ffd21f", glow: 0.25}
    - {size: [0.26, 0.2, 0.1], turn: [0, 0, 20], at: [0.04, -0.01, 0.05], color: "#f0262e", glow: 0.15}
  _macaw_head:
    - {sides: 20, color: "#e8142a", color_to: "#ff4232", gloss: 0.3, glow: 0.15}
    - {size: [0.44, 0.52, 0.2], turn: [0, 28, 0], at: [0.185, 0.02, 0.355], mirror: true, color: "#fff6ea", glow: 0.4}
    - {use: _critter_face, at: [0, 0, 0.02]}
    - {use: _parrot_beak, size: [1.1, 1.3, 1.15], at: [0, 0, -0.03], color: "#ffc93d"}
    - {use: _parrot_crest, size: 0.4, turn: [-15, 0, 0], at: [0, 0.42, 0], color: "#f0262e"}
