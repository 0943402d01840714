models:
  tiny_crab:
    - {use: _crab_legs, size: 0.76, color: "#f2582a"}
    - {size: [0.44, 0.29, 0.35], at: [0, 0.19, 0.03], sides: 18, color: "#ff7a3d", color_to: "#ff5a2e", gloss: 0.5, glow: 0.2}
    - {use: _critter_eyeball, size: 0.17, turn: [-28, 0, 0], at: [-0.085, 0.35, 0.11], copies: 2, step: [0.17, 0, 0]}
    - {use: _critter_smile, size: 0.12, turn: [-20, 0, 0], at: [0, 0.225, 0.205]}
    - {size: [0.07, 0.045, 0.04], at: [0.125, 0.225, 0.165], mirror: true, sides: 8, color: "#ffc2b8", glow: 0.4}  # cheeks
    - {use: _crab_claw, size: 0.23, turn: [-20, 0, -24], at: [0.21, 0.23, 0.08], mirror: true, color: "#ff5a2e"}
