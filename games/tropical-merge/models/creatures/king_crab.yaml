models:
  king_crab:
    - {use: _crab_legs, size: [1.1, 1.4, 1.15], color: "#c4142e"}
    - {size: [0.72, 0.52, 0.54], at: [0, 0.38, 0.03], sides: 20, color: "#f5402e", color_to: "#e8142e", gloss: 0.6, glow: 0.15}
    - {size: [0.5, 0.26, 0.3], at: [0, 0.27, 0.15], color: "#ffd29c", glow: 0.3}  # belly
    - {shape: cone, size: [0.1, 0.15, 0.1], turn: [0, 0, -85], at: [0.38, 0.38, 0.06], mirror: true, sides: 8, color: "#ffd29c"}  # spines
    - {use: _critter_eyeball, size: 0.22, turn: [-28, 0, 0], at: [-0.115, 0.58, 0.22], copies: 2, step: [0.23, 0, 0]}
    - {use: _critter_laugh, size: 0.2, turn: [-12, 0, 0], at: [0, 0.42, 0.3]}
    - {size: [0.1, 0.06, 0.04], turn: [0, 28, 0], at: [0.2, 0.44, 0.25], mirror: true, sides: 8, color: "#ffb0b0", glow: 0.4}  # cheeks
    - {shape: tube, curved: true, points: [[0.27, 0.44, 0.03], [0.37, 0.52, 0.03], [0.36, 0.66, 0.03]], thickness: 0.11, sides: 8, mirror: true, color: "#c4142e"}
    - {use: _crab_claw, size: [0.37, 0.44, 0.4], turn: [-18, 0, -3], at: [0.345, 0.62, 0.04], mirror: true, color: "#f02636"}
    - {shape: ring, size: 0.18, thickness: 0.3, at: [0.36, 0.61, 0.04], mirror: true, color: "#ffc61f", gloss: 0.7}  # bracelets
    - {use: _critter_crown, size: [0.36, 0.46, 0.36], turn: [-12, 0, 0], at: [0, 0.65, 0]}
