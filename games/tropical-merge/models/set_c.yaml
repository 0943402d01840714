# Board items: crabs, parrots, turtles, frogs and penguins, and things crafted from other items.
models:
  # Shared pieces
  _critter_eye:  # One unit wide, facing the viewer.
    - {size: [1, 1.12, 0.5], color: "#ffffff", glow: 0.7}
    - {size: [0.78, 0.9, 0.45], at: [0, -0.02, 0.11], color: "#43307a", color_to: "#120e26"}
    - {size: [0.32, 0.32, 0.14], at: [-0.13, 0.17, 0.3], sides: 8, color: "#ffffff", glow: 1}
    - {size: 0.13, at: [0.15, -0.2, 0.28], sides: 6, color: "#ffffff", glow: 1}
  _critter_eyeball:
    - {size: [1, 1.08, 0.9], color: "#ffffff", glow: 0.6}
    - {use: _critter_eye, size: 0.88, at: [0, 0, 0.27]}
  _critter_smile:
    - {shape: tube, curved: true, points: [[-0.5, 0.15, -0.1], [-0.27, -0.08, 0], [0.27, -0.08, 0], [0.5, 0.15, -0.1]], thickness: 0.17, sides: 6, color: "#4a1424"}
  _critter_laugh:
    - {shape: slab, curved: true, points: [[-0.5, 0.22], [0, 0.16], [0.5, 0.22], [0.33, -0.22], [0, -0.38], [-0.33, -0.22]], thickness: 0.16, round: 0, color: "#5c1028"}
    - {size: [0.52, 0.3, 0.12], at: [0, -0.19, 0.08], sides: 10, color: "#ff7d96", glow: 0.4}  # tongue
  _critter_face:  # Eyes and cheeks for a ball one unit wide.
    - {use: _critter_eye, size: 0.31, turn: [-6, -27, 0], at: [-0.21, 0.06, 0.415], copies: 2, spin: [0, 54, 0]}
    - {size: [0.19, 0.13, 0.08], turn: [20, 42, 0], at: [0.305, -0.17, 0.335], mirror: true, sides: 10, color: "#ff7d9e", glow: 0.4}
  _critter_crown:
    - {shape: lathe, points: [[0.38, 0], [0.44, 0.28]], color: "#f5a30a", color_to: "#ffd52e", gloss: 0.7, glow: 0.25}
    - {size: [0.72, 0.5, 0.72], at: [0, 0.3, 0], color: "#d81645"}  # velvet
    - {shape: cone, size: [0.42, 0.48, 0.2], turn: [14, 0, 0], at: [0, 0.48, 0.42], copies: 5, spin: [0, 72, 0], sides: 8, color: "#ffc61f", color_to: "#ffe85c", gloss: 0.7, glow: 0.3}
    - {size: 0.19, at: [0, 0.72, 0.48], copies: 5, spin: [0, 72, 0], sides: 8, color: "#fff07a", gloss: 0.7, glow: 0.3}
    - {use: _goods_gem, size: 0.26, at: [0, 0.19, 0.46], color: "#16c8f0"}
  _critter_egg:  # One unit tall.
    - {shape: lathe, curved: true, points: [[0, 0], [0.23, 0.06], [0.39, 0.32], [0.35, 0.65], [0.19, 0.93], [0, 1]], sides: 20, gloss: 0.55, glow: 0.15}
  _critter_eggshell:  # The lower half of a broken egg, one unit wide.
    - {shape: lathe, curved: true, points: [[0.18, 0], [0.38, 0.1], [0.48, 0.26], [0.5, 0.4]], sides: 18, color: "#fff8ea", gloss: 0.4, glow: 0.35}
    - {shape: slab, points: [[-0.17, 0.38], [0.17, 0.38], [0, 0.58]], thickness: 0.04, round: 0.01, at: [0, 0, 0.46], copies: 9, spin: [0, 40, 0], color: "#fff8ea", glow: 0.35}
  _critter_toes:
    - {size: [0.42, 0.36, 1], turn: [0, -30, 0], at: [-0.2, 0.16, 0.35], copies: 3, spin: [0, 30, 0], sides: 8, color: "#ff8a14", color_to: "#ffb524"}

  # Crabs
  _crab_claw:  # Opens upward, one unit tall, with its wrist at the origin.
    - {size: [0.7, 0.62, 0.5], at: [0, 0.27, 0], gloss: 0.55, glow: 0.15}
    - {shape: tube, curved: true, points: [[0.1, 0.25, 0], [0.22, 0.55, 0], [0.19, 0.82, 0], [0.02, 1.02, 0]], thickness: [0.46, 0.42, 0.28, 0.05], sides: 10, gloss: 0.55, glow: 0.15}
    - {shape: tube, curved: true, points: [[-0.14, 0.3, 0], [-0.29, 0.52, 0], [-0.31, 0.72, 0], [-0.22, 0.88, 0]], thickness: [0.34, 0.28, 0.19, 0.04], sides: 10, gloss: 0.55, glow: 0.15}
  _crab_legs:
    - {shape: tube, curved: true, points: [[0.16, 0.17, 0.12], [0.28, 0.18, 0.19], [0.35, 0.1, 0.24], [0.35, 0, 0.26]], thickness: [0.09, 0.09, 0.075, 0.025], sides: 8, copies: 3, spin: [0, 25, 0], mirror: true, gloss: 0.4}
  tiny_crab:
    - {use: _crab_legs, size: 0.76, color: "#f2582a"}
    - {size: [0.44, 0.29, 0.35], at: [0, 0.19, 0.03], sides: 18, color: "#ff7a3d", color_to: "#ff5a2e", gloss: 0.5, glow: 0.2}
    - {use: _critter_eyeball, size: 0.17, turn: [-28, 0, 0], at: [-0.085, 0.35, 0.11], copies: 2, step: [0.17, 0, 0]}
    - {use: _critter_smile, size: 0.12, turn: [-20, 0, 0], at: [0, 0.225, 0.205]}
    - {size: [0.07, 0.045, 0.04], at: [0.125, 0.225, 0.165], mirror: true, sides: 8, color: "#ffc2b8", glow: 0.4}  # cheeks
    - {use: _crab_claw, size: 0.23, turn: [-20, 0, -24], at: [0.21, 0.23, 0.08], mirror: true, color: "#ff5a2e"}
  _crab_whelk:
    - {size: [0.6, 0.46, 0.6], sides: 18, color: "#0a8fae", color_to: "#2fe0d8", gloss: 0.6}
    - {shape: ring, size: 0.5, thickness: 0.14, turn: [0, 0, 6], at: [0, 0.16, 0], sides: 18, color: "#fff6e0", glow: 0.3}
    - {size: [0.42, 0.28, 0.42], at: [0, 0.24, 0], color: "#0a8fae", color_to: "#2fe0d8", gloss: 0.6}
    - {shape: ring, size: 0.31, thickness: 0.18, turn: [0, 0, 6], at: [0, 0.35, 0], color: "#fff6e0", glow: 0.3}
    - {shape: lathe, curved: true, points: [[0.12, 0.35], [0.115, 0.43], [0.05, 0.51], [0, 0.58]], color: "#0a9fb8", color_to: "#5cf0e0", gloss: 0.6}
  hermit_crab:
    - {use: _crab_whelk, size: 0.95, turn: [-8, 0, -42], at: [0.07, 0.35, -0.08]}
    - {use: _crab_legs, size: 0.72, at: [-0.1, 0, 0.08], color: "#e8482a"}
    - {size: [0.38, 0.28, 0.32], at: [-0.13, 0.2, 0.16], color: "#ff8a3d", color_to: "#ff6a2e", gloss: 0.5, glow: 0.2}
    - {shape: cylinder, size: [0.06, 0.14, 0.06], at: [-0.22, 0.34, 0.21], copies: 2, step: [0.17, 0, 0], sides: 8, color: "#ff6a2e"}
    - {use: _critter_eyeball, size: 0.17, turn: [-28, 0, 0], at: [-0.225, 0.45, 0.22], copies: 2, step: [0.18, 0, 0]}
    - {use: _critter_smile, size: 0.12, turn: [-20, 0, 0], at: [-0.13, 0.25, 0.315]}
    - {use: _crab_claw, size: [-0.23, 0.23, 0.23], turn: [-20, 0, 25], at: [-0.3, 0.14, 0.29], color: "#ff5a2e"}
    - {use: _crab_claw, size: 0.25, turn: [-20, 0, -35], at: [0.04, 0.12, 0.32], color: "#ff5a2e"}
  fiddler_crab:
    - {use: _crab_legs, size: [0.88, 1.1, 1], at: [0.1, 0, 0], color: "#5a3fd6"}
    - {size: [0.54, 0.34, 0.4], at: [0.1, 0.26, 0.05], sides: 18, color: "#4a4ae8", color_to: "#2aa8ff", gloss: 0.55, glow: 0.15}
    - {shape: cylinder, size: [0.06, 0.2, 0.06], at: [0.06, 0.46, 0.11], copies: 2, step: [0.17, 0, 0], sides: 8, color: "#2a8cf5"}
    - {use: _critter_eyeball, size: 0.19, turn: [-28, 0, 0], at: [0.05, 0.59, 0.12], copies: 2, step: [0.195, 0, 0]}
    - {use: _critter_laugh, size: 0.16, turn: [-20, 0, 0], at: [0.13, 0.31, 0.24]}
    - {size: [0.08, 0.05, 0.04], at: [-0.02, 0.32, 0.21], copies: 2, step: [0.29, 0, -0.015], sides: 8, color: "#ff9ec2", glow: 0.4}  # cheeks
    - {shape: tube, points: [[-0.1, 0.24, 0.08], [-0.22, 0.27, 0.1], [-0.26, 0.36, 0.1]], thickness: 0.13, sides: 8, color: "#5a3fd6"}
    - {use: _crab_claw, size: [-0.56, 0.66, 0.5], turn: [-18, 0, 3], at: [-0.25, 0.32, 0.1], color: "#ff9d0f"}
    - {use: _crab_claw, size: 0.19, turn: [-20, 0, -26], at: [0.36, 0.29, 0.12], color: "#ff9d0f"}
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

  # Parrots
  speckled_egg:
    - {size: [0.26, 0.09, 0.1], turn: [0, 12, 22], at: [0, 0.06, 0.26], copies: 11, spin: [0, 32.7, 0], sides: 8, color: "#7f4017", color_to: "#c4762e"}  # nest
    - {size: [0.26, 0.07, 0.09], turn: [0, -10, -18], at: [0, 0.12, 0.26], copies: 9, spin: [0, 40, 0], sides: 8, color: "#a85a21", color_to: "#e8a548"}
    - {use: _critter_egg, size: 0.62, at: [0, 0.02, 0], color: "#ff8fa8"}
    - {size: [0.11, 0.11, 0.04], turn: [-10, 20, 0], at: [0.078, 0.36, 0.213], copies: 5, spin: [0, 72, 0], sides: 10, color: "#b8143c"}
    - {size: [0.08, 0.08, 0.035], turn: [-28, -14, 0], at: [-0.042, 0.5, 0.166], copies: 4, spin: [0, 90, 0], sides: 10, color: "#fff8ea", glow: 0.4}
    - {size: [0.08, 0.08, 0.035], turn: [0, -14, 0], at: [-0.057, 0.26, 0.228], copies: 6, spin: [0, 60, 0], sides: 10, color: "#fff8ea", glow: 0.4}
    - {size: [0.055, 0.055, 0.03], turn: [-50, 30, 0], at: [0.056, 0.59, 0.097], copies: 3, spin: [0, 120, 0], sides: 8, color: "#b8143c"}
    - {use: _nature_leaf, size: 0.22, turn: [-30, 0, -55], at: [0.19, 0.12, 0.18]}
  _parrot_beak:  # Fits a head one unit wide.
    - {shape: tube, curved: true, points: [[0, -0.03, 0.38], [0, -0.02, 0.58], [0, -0.15, 0.7], [0, -0.36, 0.68]], thickness: [0.26, 0.27, 0.18, 0.02], sides: 10, color: "#ff7a14", color_to: "#ffb524", gloss: 0.6, glow: 0.2}
    - {size: [0.2, 0.18, 0.24], at: [0, -0.23, 0.48], sides: 8, color: "#c4480e"}
  _parrot_crest:
    - {size: [0.3, 1, 0.25], turn: [0, 0, 35], at: [-0.26, 0.37, 0], copies: 3, spin: [0, 0, -35], sides: 8}
  parrot_chick:
    - {use: _critter_eggshell, size: [0.58, 0.48, 0.56], color: "#ffa8bc"}
    - {size: [0.5, 0.4, 0.46], at: [0, 0.24, 0], color: "#e8f03a", glow: 0.15}
    - {size: 0.49, at: [0, 0.51, 0.02], sides: 20, color: "#b8e82e", color_to: "#4fcc2e", glow: 0.15}
    - {use: _critter_face, size: 0.49, turn: [-24, 0, 0], at: [0, 0.51, 0.02]}
    - {use: _parrot_beak, size: 0.45, turn: [-22, 0, 0], at: [0, 0.5, 0.03]}
    - {use: _parrot_crest, size: 0.2, at: [0, 0.72, 0], color: "#ff4a3d"}
    - {size: [0.24, 0.13, 0.1], turn: [0, 0, 35], at: [0.28, 0.36, 0.04], mirror: true, color: "#3cbf32"}  # wings
  _lorikeet_head:
    - {sides: 20, color: "#6a4af0", color_to: "#2a8cff", gloss: 0.3, glow: 0.15}
    - {use: _critter_face}
    - {use: _parrot_beak, color: "#ff4a26"}
  lorikeet:
    - {shape: tube, curved: true, points: [[-0.4, 0.07, 0.14], [0, 0.07, 0.1], [0.38, 0.08, 0.14]], thickness: [0.15, 0.11], sides: 8, color: "#85451b", color_to: "#b36a2c"}
    - {use: _nature_pink, size: 0.22, turn: [-32, 0, 0], at: [-0.31, 0.16, 0.21]}
    - {size: [0.11, 0.46, 0.07], turn: [0, 0, -75], at: [0.24, 0.25, -0.1], copies: 2, spin: [0, 0, 14], color: "#149a3e", color_to: "#d6ee2e"}  # tail
    - {size: [0.46, 0.52, 0.42], at: [0, 0.37, 0.02], color: "#149a3e", color_to: "#4fd62e"}
    - {size: [0.36, 0.42, 0.3], at: [-0.02, 0.38, 0.11], color: "#ffdc1f", color_to: "#ff3d1f", glow: 0.25}  # breast
    - {size: [0.14, 0.38, 0.26], turn: [0, 0, 20], at: [0.23, 0.38, 0.03], mirror: true, color: "#0f8f3a", color_to: "#5fe032"}  # wings
    - {shape: ring, size: 0.42, thickness: 0.22, turn: [-14, 0, 0], at: [0, 0.58, 0.01], color: "#d6ee2e"}  # collar
    - {use: _lorikeet_head, size: 0.46, turn: [-22, -18, 0], at: [-0.01, 0.75, 0.04]}
    - {use: _critter_toes, size: 0.12, at: [0.09, 0.11, 0.12], mirror: true}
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
  macaw:
    - {size: [0.12, 0.48, 0.06], turn: [-50, 0, 30], at: [0.16, 0.14, -0.1], color: "#1a74f0", color_to: "#f0262e"}  # tail
    - {use: _nature_log, size: [0.45, 0.45, 1.05], turn: [0, 80, 0], at: [0, 0, 0.1]}
    - {use: _nature_leaf, size: 0.26, turn: [-30, 0, -60], at: [0.26, 0.14, 0.17], mirror: true}
    - {size: [0.42, 0.56, 0.38], at: [0, 0.46, 0.06], color: "#d80f28", color_to: "#ff4232", glow: 0.15}
    - {use: _macaw_wing, size: [0.72, 1, 1], turn: [-22, 0, 8], at: [0.19, 0.62, 0.08], mirror: true}
    - {use: _macaw_head, size: 0.48, turn: [-24, 10, 0], at: [0, 0.84, 0.07]}
    - {use: _critter_toes, size: 0.13, at: [0.09, 0.17, 0.15], mirror: true}

  # Turtles
  _turtle_ball:
    - {sides: 20, color: "#fff3dc", color_to: "#ffffff", gloss: 0.5, glow: 0.25}
    - {size: [0.3, 0.3, 0.1], turn: [-20, -30, 0], at: [-0.215, 0.16, 0.372], copies: 4, spin: [0, 85, 0], sides: 10, color: "#2fcf9a"}
    - {size: [0.24, 0.24, 0.08], turn: [-64, 20, 0], at: [0.07, 0.42, 0.19], copies: 2, spin: [0, 190, 0], sides: 10, color: "#2fcf9a"}
    - {size: [0.18, 0.18, 0.07], turn: [6, 10, 0], at: [0.08, -0.05, 0.465], sides: 10, color: "#2fcf9a"}
  turtle_egg:
    - {size: [0.66, 0.16, 0.58], at: [0, 0.05, 0], color: "#b8702c", color_to: "#dd9a42"}  # sand
    - {size: [0.2, 0.11, 0.13], at: [0, 0.08, 0.24], copies: 9, spin: [0, 40, 0], sides: 8, color: "#c47c30", color_to: "#e8ab52"}
    - {use: _turtle_ball, size: 0.47, at: [0, 0.29, 0]}
    - {use: _nature_tuft, size: 0.28, at: [-0.19, 0.08, -0.12]}
    - {use: _goods_star, size: 0.23, turn: [-45, 0, 15], at: [0.19, 0.16, 0.24], color: "#ff4f6e"}
  _turtle_head:
    - {sides: 20, color: "#a8e85c", color_to: "#5ccf45", gloss: 0.35, glow: 0.15}
    - {use: _critter_face}
    - {use: _critter_smile, size: 0.28, turn: [20, 0, 0], at: [0, -0.18, 0.465]}
  _turtle_shell:  # A dome one unit wide.
    - {size: [0.94, 0.8, 0.94], sides: 18, color: "#5f3015"}
    - {shape: lathe, points: [[0.2, 0], [0.19, 0.05], [0.12, 0.08]], sides: 6, at: [0, 0.35, 0], color: "#d9822b", color_to: "#ffb545", gloss: 0.5}
    - {shape: lathe, points: [[0.2, -0.04], [0.185, 0.05], [0.12, 0.085]], sides: 6, turn: [52, 0, 0], at: [0, 0.23, 0.29], copies: 6, spin: [0, 60, 0], color: "#b85f1f", color_to: "#f09a38", gloss: 0.5}
    - {size: [0.27, 0.15, 0.16], at: [0, 0.02, 0.46], copies: 12, spin: [0, 30, 0], sides: 8, color: "#f0b53a", color_to: "#ffe07a"}  # rim
  _turtle_flipper:
    - {shape: tube, curved: true, points: [[0, 0, 0], [0.4, 0, 0.12], [0.78, -0.15, 0], [1, -0.35, -0.28]], thickness: [0.3, 0.48, 0.38, 0.08], sides: 10, size: [1, 0.5, 1], color: "#3cb842", color_to: "#7fdc4a", gloss: 0.35, glow: 0.1}
  hatchling:
    - {size: [0.46, 0.34, 0.46], at: [0.1, 0.15, -0.07], color: "#0a7f66", color_to: "#12a87a", gloss: 0.5}
    - {shape: ring, size: 0.52, thickness: 0.16, at: [0.1, 0.12, -0.07], color: "#e8f07a"}
    - {size: [0.14, 0.06, 0.14], turn: [0, 0, -35], at: [0.22, 0.27, -0.05], copies: 2, step: [-0.1, 0.04, -0.06], sides: 8, color: "#8ff0a0"}
    - {use: _turtle_flipper, size: 0.3, turn: [0, -35, 0], at: [0.04, 0.07, 0.16]}
    - {use: _turtle_flipper, size: [-0.26, 0.3, 0.3], turn: [0, 15, 0], at: [-0.13, 0.07, 0.14]}
    - {size: [0.18, 0.06, 0.11], at: [0.33, 0.04, -0.02], color: "#5ccf45"}
    - {use: _turtle_head, size: [0.42, 0.39, 0.39], turn: [-24, -6, 0], at: [-0.1, 0.29, 0.15]}
    - {use: _critter_eggshell, size: [0.33, 0.3, 0.33], turn: [-25, 0, 196], at: [-0.15, 0.6, 0.02]}  # worn as a hat
  sea_turtle:
    - {shape: lathe, points: [[0.45, 0], [0.45, 0.03], [0.41, 0.05]], sides: 24, color: "#1490e8", color_to: "#38c8ff", gloss: 0.6}
    - {use: _turtle_shell, size: [0.64, 0.72, 0.66], turn: [6, 0, 0], at: [0.1, 0.3, -0.08]}
    - {use: _turtle_flipper, size: 0.42, turn: [20, -35, -8], at: [0.04, 0.23, 0.22]}
    - {use: _turtle_flipper, size: [-0.3, 0.4, 0.4], turn: [35, 10, 15], at: [-0.18, 0.22, 0.12]}
    - {use: _turtle_flipper, size: 0.2, turn: [30, -10, -20], at: [0.31, 0.22, 0]}
    - {size: 0.24, at: [-0.1, 0.28, 0.14], color: "#7fdc4a"}  # neck
    - {use: _turtle_head, size: [0.42, 0.38, 0.38], turn: [-24, -8, 6], at: [-0.19, 0.46, 0.2]}
    - {use: _nature_pink, size: 0.17, turn: [-40, -20, 0], at: [-0.33, 0.62, 0.2]}
  island_turtle:
    - {use: _turtle_shell, size: [0.78, 0.7, 0.76], at: [0.05, 0.2, -0.06]}
    - {size: [0.6, 0.2, 0.56], at: [0.06, 0.44, -0.07], color: "#f0b545", color_to: "#ffe89a", glow: 0.2}  # beach
    - {size: [0.42, 0.16, 0.38], at: [0.08, 0.5, -0.1], color: "#22a53a", color_to: "#74df40"}
    - {use: palm, size: [0.64, 0.51, 0.64], at: [0.13, 0.52, -0.08]}
    - {use: _nature_pink, size: 0.16, turn: [-35, 0, 0], at: [0.25, 0.56, 0.08]}
    - {use: _turtle_flipper, size: 0.42, turn: [10, -35, 0], at: [0.1, 0.12, 0.26]}
    - {use: _turtle_flipper, size: [-0.26, 0.4, 0.4], turn: [20, 15, 10], at: [-0.22, 0.12, 0.16]}
    - {size: [0.22, 0.1, 0.16], at: [0.39, 0.06, 0], color: "#4fc445"}
    - {use: _turtle_head, size: [0.43, 0.39, 0.38], turn: [-24, -8, 0], at: [-0.17, 0.31, 0.28]}

  # Frogs
  _frog_pad:
    - {shape: slab, points: [[0.03, 0.06], [0.33, 0.38], [0.17, 0.47], [0, 0.5], [-0.19, 0.46], [-0.35, 0.35], [-0.46, 0.19], [-0.5, 0], [-0.46, -0.19], [-0.35, -0.35], [-0.19, -0.46], [0, -0.5], [0.19, -0.46], [0.35, -0.35], [0.46, -0.19], [0.5, 0], [0.45, 0.22]], thickness: 0.05, round: 0.01, turn: [90, 0, 0], at: [0, 0.03, 0], color: "#0c8048", color_to: "#1fae52", gloss: 0.4}
  _frog_jelly:
    - {color: "#1fc4b0", color_to: "#8ff5d8", gloss: 0.9, glow: 0.3}
    - {size: [0.34, 0.32, 0.2], turn: [-32, 0, 0], at: [-0.07, 0.2, 0.39], sides: 10, color: "#24407a"}
    - {shape: tube, curved: true, points: [[-0.02, 0.16, 0.46], [0.15, 0.15, 0.46], [0.23, 0.28, 0.36]], thickness: [0.14, 0.03], sides: 6, color: "#24407a"}  # tail
  frogspawn:
    - {use: _frog_pad, size: 0.7}
    - {use: _frog_jelly, size: 0.22, at: [-0.2, 0.15, 0.01], copies: 2, step: [0.4, 0, -0.02]}
    - {use: _frog_jelly, size: 0.23, turn: [0, 10, 15], at: [-0.1, 0.14, 0.18], copies: 2, step: [0.21, 0, -0.02]}
    - {use: _frog_jelly, size: 0.24, at: [0, 0.26, 0.02]}
    - {use: _frog_jelly, size: 0.22, turn: [0, -10, -15], at: [-0.14, 0.28, -0.13], copies: 2, step: [0.25, 0.02, -0.02]}
    - {use: _nature_pink, size: 0.18, turn: [-40, 0, 0], at: [-0.26, 0.12, 0.19]}
  _tadpole_head:
    - {sides: 20, color: "#6a8ad6", color_to: "#3d449e", gloss: 0.6, glow: 0.15}
    - {use: _critter_face}
    - {use: _critter_laugh, size: 0.22, turn: [22, 0, 0], at: [0, -0.2, 0.455]}
  tadpole:
    - {shape: lathe, points: [[0.36, 0], [0.36, 0.03], [0.32, 0.05]], sides: 20, color: "#12a8d8", color_to: "#4adcf0", gloss: 0.6}
    - {shape: ring, size: 0.52, thickness: 0.06, at: [-0.04, 0.05, 0.04], sides: 20, color: "#e8fbff", glow: 0.5}
    - {shape: tube, curved: true, points: [[0, 0.24, 0], [0.2, 0.22, 0], [0.3, 0.36, 0], [0.26, 0.52, 0], [0.38, 0.68, 0]], thickness: [0.26, 0.19, 0.13, 0.08, 0.01], sides: 10, color: "#4a58b8", gloss: 0.5}
    - {shape: tube, curved: true, points: [[0, 0.24, 0], [0.2, 0.22, 0], [0.3, 0.36, 0], [0.26, 0.52, 0], [0.4, 0.71, 0]], thickness: [0.2, 0.26, 0.25, 0.2, 0.02], size: [1, 1, 0.25], sides: 10, color: "#8fb8ff", glow: 0.3}  # fin
    - {use: _tadpole_head, size: [0.5, 0.45, 0.45], turn: [-24, -6, 0], at: [-0.12, 0.28, 0.06]}
    - {size: 0.09, at: [-0.24, 0.62, 0], copies: 2, step: [0.11, 0.07, 0], sides: 10, color: "#8fe8ff", gloss: 0.9, glow: 0.3}  # bubbles
  _frog_toes:
    - {shape: tube, points: [[0, 0.03, 0], [-0.06, 0.02, 0.08]], thickness: 0.04, sides: 6, copies: 3, spin: [0, 40, 0], color: "#ff7a14"}
    - {size: 0.06, at: [-0.065, 0.025, 0.085], copies: 3, spin: [0, 40, 0], sides: 8, color: "#ff8f1f", gloss: 0.5}
  _frog_skin:
    - {size: [0.46, 0.44, 0.42], at: [0, 0.22, 0], gloss: 0.5, glow: 0.1}
    - {size: [0.6, 0.35, 0.42], at: [0, 0.47, 0.05], sides: 20, gloss: 0.5, glow: 0.1}
    - {size: 0.25, at: [0.17, 0.63, 0.07], mirror: true, gloss: 0.5, glow: 0.1}  # brows
    - {size: [0.19, 0.31, 0.3], turn: [0, 20, -28], at: [0.27, 0.16, 0], mirror: true, gloss: 0.5, glow: 0.1}  # haunches
    - {shape: tube, curved: true, points: [[0.17, 0.3, 0.1], [0.18, 0.16, 0.19], [0.13, 0.02, 0.22]], thickness: [0.1, 0.07], sides: 8, mirror: true, gloss: 0.5}
  _frog_marks:
    - {size: [0.31, 0.32, 0.2], at: [0, 0.2, 0.13], color: "#fff3b0", glow: 0.35}  # belly
    - {shape: tube, curved: true, points: [[-0.17, 0.5, 0.222], [-0.09, 0.455, 0.252], [0.09, 0.455, 0.252], [0.17, 0.5, 0.222]], thickness: 0.028, sides: 6, color: "#4a1424"}
    - {size: [0.09, 0.06, 0.04], turn: [0, 40, 0], at: [0.23, 0.48, 0.18], mirror: true, sides: 8, color: "#ff8fa8", glow: 0.4}  # cheeks
    - {use: _frog_toes, at: [0.13, 0, 0.21], mirror: true}
    - {use: _frog_toes, turn: [0, 45, 0], at: [0.29, 0, 0.08], mirror: true}
  tree_frog:
    - {use: _frog_skin, size: 1.05, color: "#6fdc24"}
    - {use: _frog_marks, size: 1.05}
    - {size: [0.22, 0.22, 0.16], turn: [-28, 0, 0], at: [0.18, 0.685, 0.145], mirror: true, color: "#ff3326", gloss: 0.6, glow: 0.3}
    - {use: _critter_eye, size: 0.15, turn: [-28, 0, 0], at: [-0.178, 0.712, 0.195], copies: 2, step: [0.356, 0, 0]}
    - {size: [0.08, 0.16, 0.1], turn: [0, 0, -28], at: [0.265, 0.18, 0.125], mirror: true, color: "#2a8cf5"}  # blue flanks
  frog_prince:
    - {use: _frog_pad}
    - {shape: lathe, curved: true, points: [[0.44, 0.06], [0.39, 0.25], [0.27, 0.5]], size: [1.05, 1, 0.6], at: [0, 0, -0.12], color: "#7a1fc4", color_to: "#b03df0"}  # cloak
    - {use: _frog_skin, size: 1.12, at: [0, 0.06, 0.04], color: "#22c47a"}
    - {use: _frog_marks, size: 1.12, at: [0, 0.06, 0.04]}
    - {size: 0.13, at: [0, 0.42, 0.23], copies: 12, spin: [0, 30, 0], sides: 8, color: "#ffffff", glow: 0.4}  # ermine
    - {use: _goods_gem, size: 0.13, turn: [-20, 0, 0], at: [0, 0.38, 0.31]}
    - {use: _critter_eyeball, size: 0.2, turn: [-28, 0, 0], at: [-0.19, 0.785, 0.19], copies: 2, step: [0.38, 0, 0]}
    - {use: _critter_crown, size: [0.34, 0.38, 0.34], turn: [-12, 0, -6], at: [0, 0.82, 0.02]}
    - {use: _nature_pink, size: 0.22, turn: [-45, 0, 0], at: [-0.35, 0.12, 0.3]}

  # Penguins
  blue_egg:
    - {size: [0.2, 0.14, 0.16], at: [0, 0.07, 0.24], copies: 9, spin: [0, 40, 0], sides: 10, color: "#cfe4ff", color_to: "#ffffff", glow: 0.3}  # snow
    - {use: _critter_egg, size: 0.64, at: [0, 0.02, 0], color: "#1f86f5"}
    - {use: _goods_flake, size: [0.36, 0.36, 0.6], turn: [-17, 0, 0], at: [0, 0.39, 0.235], color: "#ffffff"}
    - {size: [0.06, 0.06, 0.03], turn: [-45, 45, 0], at: [0.1, 0.58, 0.1], copies: 4, spin: [0, 90, 0], sides: 8, color: "#b8ecff", glow: 0.4}
    - {use: _goods_sparkle, size: 0.2, at: [0.23, 0.55, 0.08]}
  _penguin_head:
    - {sides: 20, color: "#222a52", color_to: "#3d4a85", gloss: 0.4}
    - {size: [0.62, 0.8, 0.6], turn: [0, 25, 0], at: [0.14, -0.02, 0.19], mirror: true, sides: 18, color: "#ffffff", glow: 0.5}
    - {use: _critter_face, size: [0.94, 0.94, 1.08]}
    - {shape: cone, size: [0.25, 0.28, 0.17], turn: [105, 0, 0], at: [0, -0.14, 0.58], sides: 10, color: "#ff8a14", color_to: "#ffb524", gloss: 0.5, glow: 0.3}
  penguin_chick:
    - {size: [0.54, 0.46, 0.48], at: [0, 0.24, 0], sides: 18, color: "#8f9cc4", color_to: "#c4cee8", glow: 0.2}
    - {size: [0.36, 0.32, 0.2], at: [0, 0.22, 0.16], color: "#e4eaf8", glow: 0.3}
    - {size: [0.26, 0.12, 0.14], turn: [0, 0, -30], at: [0.27, 0.27, 0.03], mirror: true, color: "#66729e"}  # flippers
    - {use: _penguin_head, size: [0.47, 0.43, 0.43], turn: [-24, 0, 0], at: [0, 0.55, 0.04]}
    - {use: _parrot_crest, size: 0.14, at: [0, 0.74, 0], color: "#9aa5c8"}
    - {shape: ring, size: 0.45, thickness: 0.2, at: [0, 0.39, 0.03], color: "#ff4f7e"}  # scarf
    - {shape: box, size: [0.1, 0.2, 0.05], turn: [-10, 25, 14], at: [0.14, 0.29, 0.24], color: "#ff4f7e"}
    - {use: _critter_toes, size: 0.15, at: [0.11, 0, 0.15], mirror: true}
  rockhopper:
    - {use: _nature_rock, size: [0.72, 0.24, 0.62], at: [0, 0.09, 0]}
    - {size: [0.52, 0.54, 0.44], at: [0, 0.43, 0], sides: 18, color: "#1c2245", color_to: "#323c70", gloss: 0.4}
    - {size: [0.39, 0.44, 0.28], at: [0, 0.41, 0.11], color: "#ffffff", glow: 0.45}
    - {size: [0.34, 0.13, 0.1], turn: [0, 0, 20], at: [0.31, 0.54, 0.03], color: "#262e5a", gloss: 0.4}  # flippers
    - {size: [0.34, 0.13, 0.1], turn: [0, 0, 38], at: [-0.3, 0.44, 0.03], color: "#262e5a", gloss: 0.4}
    - {use: _penguin_head, size: [0.46, 0.42, 0.42], turn: [-24, 0, 0], at: [0, 0.75, 0.04]}
    - {shape: tube, curved: true, points: [[0.09, 0.92, 0.09], [0.2, 0.99, 0.07], [0.35, 1, 0.06]], thickness: [0.04, 0.09, 0.01], sides: 6, mirror: true, color: "#ffd21f", glow: 0.35}  # plumes
    - {shape: tube, curved: true, points: [[0.13, 0.89, 0.08], [0.26, 0.91, 0.07], [0.38, 0.84, 0.07]], thickness: [0.04, 0.08, 0.01], sides: 6, mirror: true, color: "#ffb814", glow: 0.35}
    - {use: _parrot_crest, size: [0.17, 0.2, 0.17], at: [0, 0.92, -0.02], color: "#262e5a"}
    - {use: _critter_toes, size: 0.16, at: [0.11, 0.17, 0.14], mirror: true, color: "#ff7d8c"}
  emperor_penguin:
    - {shape: cylinder, size: [0.98, 0.09, 0.86], taper: 0.93, sides: 7, smooth: false, at: [0, 0.045, 0], color: "#2aa5f0", color_to: "#bff0ff", gloss: 0.6, glow: 0.2}  # floe
    - {shape: lathe, curved: true, points: [[0.44, 0.1], [0.38, 0.38], [0.24, 0.68]], size: [1, 1, 0.6], at: [0, 0, -0.1], color: "#b80f38", color_to: "#f02d4a"}  # cloak
    - {size: [0.58, 0.68, 0.5], at: [0, 0.42, 0.03], sides: 18, color: "#1c2245", color_to: "#323c70", gloss: 0.4}
    - {size: [0.45, 0.5, 0.32], at: [0, 0.37, 0.15], color: "#ffffff", glow: 0.45}
    - {size: [0.34, 0.26, 0.24], at: [0, 0.55, 0.16], color: "#ffffff", color_to: "#ffa50a", glow: 0.45}  # golden bib
    - {size: [0.36, 0.13, 0.12], turn: [0, 0, -48], at: [0.31, 0.44, 0.11], mirror: true, color: "#262e5a", gloss: 0.4}  # flippers
    - {use: _penguin_head, size: [0.45, 0.4, 0.41], turn: [-24, 0, 0], at: [0, 0.81, 0.07]}
    - {size: [0.09, 0.18, 0.14], turn: [0, 0, -20], at: [0.19, 0.72, 0.11], mirror: true, color: "#ffb814", glow: 0.3}  # ear patches
    - {use: _critter_crown, size: [0.3, 0.25, 0.3], turn: [-14, 0, 0], at: [0, 0.95, 0.01]}
    - {shape: cylinder, size: [0.04, 0.66, 0.04], at: [0.41, 0.42, 0.18], sides: 8, color: "#ffc61f", gloss: 0.7}  # sceptre
    - {use: _goods_gem, size: 0.17, turn: [-25, 0, 0], at: [0.41, 0.79, 0.18], color: "#16c8f0"}
    - {use: _critter_toes, size: 0.17, at: [0.12, 0.09, 0.2], mirror: true}

  # Homes for birds
  _songbird_skin:  # Faces left, about one unit long.
    - {size: [0.75, 0.62, 0.6], at: [0.05, 0.31, 0], glow: 0.25}
    - {size: 0.54, at: [-0.14, 0.68, 0.04], glow: 0.25}
    - {size: [0.5, 0.18, 0.26], turn: [0, 0, 38], at: [0.47, 0.52, 0], sides: 8, glow: 0.25}  # tail
    - {size: [0.46, 0.3, 0.16], turn: [0, 0, 12], at: [0.14, 0.36, 0.27], sides: 10}  # wing
  _songbird_face:
    - {shape: cone, size: [0.18, 0.24, 0.18], turn: [0, 20, 90], at: [-0.48, 0.68, 0.14], sides: 8, color: "#ff8a14", glow: 0.3}
    - {use: _critter_eye, size: 0.2, turn: [-25, -10, 0], at: [-0.19, 0.78, 0.27]}
  _songbird_blue:
    - {use: _songbird_skin, color: "#2a96ff"}
    - {size: [0.42, 0.42, 0.42], at: [-0.14, 0.3, 0.11], color: "#ffc98a", glow: 0.3}
    - {use: _songbird_face}
  _songbird_dove:
    - {use: _songbird_skin, color: "#ffffff"}
    - {use: _songbird_face}
  bird_feeder:
    - {shape: lathe, points: [[0.2, 0], [0.19, 0.04], [0.06, 0.08], [0.06, 0.18]], color: "#85451b"}
    - {shape: lathe, points: [[0.22, 0.16], [0.36, 0.23]], sides: 20, color: "#b36a2c"}
    - {shape: ring, size: 0.78, thickness: 0.09, at: [0, 0.24, 0], sides: 20, color: "#1fa84a", gloss: 0.4}
    - {size: [0.09, 0.055, 0.06], turn: [0, 30, 0], at: [0, 0.25, 0.24], copies: 13, spin: [0, 27.7, 0], sides: 6, color: "#ffd83d", glow: 0.3}  # seed
    - {shape: cylinder, size: [0.28, 0.48, 0.28], at: [-0.05, 0.47, -0.02], color: "#ffc21f", color_to: "#ffe89a", gloss: 0.8, glow: 0.3}
    - {size: [0.04, 0.055, 0.03], at: [-0.11, 0.32, 0.11], copies: 3, step: [0, 0.1, 0], sides: 6, color: "#743a16"}
    - {size: [0.04, 0.055, 0.03], at: [-0.02, 0.36, 0.12], copies: 3, step: [0, 0.1, 0], sides: 6, color: "#a8481b"}
    - {shape: lathe, points: [[0.26, 0.7], [0.26, 0.73], [0.04, 0.88]], at: [-0.05, 0, -0.02], color: "#128a3e", color_to: "#4fd64a", gloss: 0.4}
    - {shape: ring, size: 0.14, thickness: 0.26, turn: [70, 0, 0], at: [-0.05, 0.93, -0.02], color: "#ffc61f"}
    - {use: _songbird_blue, size: 0.34, at: [0.24, 0.26, 0.2]}
  _birdhouse_box:
    - {shape: slab, points: [[-0.21, 0.26], [0.21, 0.26], [0.28, 0.66], [0, 0.92], [-0.28, 0.66]], thickness: 0.38, round: 0, color: "#12b0c4", color_to: "#4ae4e0", glow: 0.15}
    - {shape: box, size: [0.53, 0.07, 0.48], round: 0.03, turn: [0, 0, -42], at: [0.18, 0.79, 0], mirror: true, color: "#e02a2e", color_to: "#ff5240", gloss: 0.4}
    - {shape: box, size: [0.6, 0.06, 0.52], at: [0, 0.25, 0.03], color: "#c4762e"}
    - {size: [0.22, 0.22, 0.03], at: [0, 0.57, 0.195], color: "#2a1420"}
    - {shape: ring, size: 0.28, thickness: 0.16, turn: [90, 0, 0], at: [0, 0.57, 0.2], color: "#fff6e0", glow: 0.4}
    - {shape: cylinder, size: [0.05, 0.16, 0.05], turn: [90, 0, 0], at: [0, 0.38, 0.26], sides: 8, color: "#ffc61f"}  # perch
  birdhouse:
    - {size: [0.56, 0.12, 0.46], at: [0, 0.03, 0.03], color: "#22a53a", color_to: "#74df40"}
    - {shape: box, size: [0.13, 0.34, 0.13], at: [0, 0.17, 0], color: "#85451b"}
    - {use: _birdhouse_box, turn: [0, -18, 0], at: [0, 0.06, 0]}
    - {use: _songbird_skin, size: 0.28, at: [0.29, 0.33, 0.3], color: "#ffd21f"}
    - {use: _songbird_face, size: 0.28, at: [0.29, 0.33, 0.3]}
    - {use: _nature_pink, size: 0.17, turn: [-35, 0, 0], at: [-0.2, 0.1, 0.2]}
  _dovecote_hole:
    - {shape: box, size: [0.18, 0.22, 0.05], round: 0.08, color: "#ff6fa5"}
    - {size: [0.14, 0.19, 0.05], at: [0, 0, 0.02], color: "#3a1c48"}
  dovecote:
    - {shape: lathe, points: [[0.32, 0], [0.3, 0.05], [0.11, 0.09], [0.09, 0.16], [0.22, 0.24]], sides: 12, color: "#6a3fb8", color_to: "#9a6ae8"}
    - {shape: cylinder, size: [0.62, 0.58, 0.62], at: [0, 0.53, 0], sides: 6, smooth: false, color: "#fff0dc", color_to: "#ffffff", glow: 0.4}
    - {shape: cylinder, size: [0.86, 0.045, 0.8], at: [0, 0.23, 0], sides: 18, color: "#ff6fa5"}
    - {shape: cylinder, size: [0.68, 0.035, 0.68], at: [0, 0.51, 0], sides: 18, color: "#ff6fa5"}
    - {use: _dovecote_hole, size: [1, 0.8, 1], at: [0, 0.35, 0.265], copies: 6, spin: [0, 60, 0]}
    - {use: _dovecote_hole, size: [1, 0.8, 1], at: [0, 0.62, 0.265], copies: 6, spin: [0, 60, 0]}
    - {shape: lathe, points: [[0.36, 0.82], [0.37, 0.85], [0.17, 0.97], [0.02, 1.12]], sides: 12, smooth: false, color: "#7a35d6", color_to: "#c07aff"}
    - {size: 0.1, at: [0, 1.12, 0], color: "#ffc61f", gloss: 0.7}
    - {use: _songbird_dove, size: 0.28, at: [0.33, 0.25, 0.24]}
    - {use: _songbird_dove, size: [-0.3, 0.3, 0.3], at: [-0.3, 0.86, 0.12]}

  # Shell craft
  _chime_string:  # Hangs from the origin.
    - {shape: cylinder, size: [0.022, 0.2, 0.022], at: [0, -0.1, 0], sides: 6, color: "#743a16"}
    - {size: 0.07, at: [0, -0.1, 0], sides: 8, color: "#ffffff", gloss: 0.8, glow: 0.4}
  shell_chime:
    - {shape: tube, points: [[-0.26, 0.72, 0], [0, 0.92, 0], [0.26, 0.72, 0]], thickness: 0.035, sides: 6, color: "#0f9aa8"}
    - {use: _goods_star, size: 0.22, turn: [-25, 0, 10], at: [0, 0.92, 0.04], color: "#ff7a2e"}
    - {shape: tube, curved: true, points: [[-0.39, 0.69, 0], [-0.15, 0.72, 0], [0.15, 0.69, 0], [0.39, 0.72, 0]], thickness: 0.1, sides: 8, color: "#85451b", color_to: "#c4762e"}
    - {use: _chime_string, at: [0.26, 0.68, 0], mirror: true}
    - {use: _chime_string, at: [0, 0.68, 0], copies: 2, step: [0, -0.17, 0]}
    - {use: _nature_scallop, size: 0.35, turn: [-20, 0, 180], at: [-0.26, 0.5, 0], color: "#1fc8d8"}
    - {use: _nature_scallop, size: 0.35, turn: [-20, 0, 180], at: [0.26, 0.5, 0], color: "#a85ff5"}
    - {use: _nature_scallop, size: 0.44, turn: [-20, 0, 180], at: [0, 0.31, 0.02]}
  _mirror_oval:
    - {shape: cylinder, size: [0.54, 0.04, 0.62], sides: 24, turn: [90, 0, 0], color: "#8fe0ff", gloss: 0.9, glow: 0.6}
    - {shape: ring, size: [0.66, 0.66, 0.74], thickness: 0.15, sides: 24, turn: [90, 0, 0], color: "#ff6fa5", gloss: 0.6}
    - {shape: box, size: [0.08, 0.4, 0.01], turn: [0, 0, -35], at: [-0.05, 0.04, 0.025], color: "#ffffff", glow: 1}  # glints
    - {shape: box, size: [0.035, 0.3, 0.01], turn: [0, 0, -35], at: [0.06, -0.04, 0.025], color: "#ffffff", glow: 1}
  _mirror_pearls:
    - {size: 0.075, at: [0, 0.3, 0], copies: 14, spin: [0, 0, 25.7], sides: 8, color: "#ffffff", gloss: 0.8, glow: 0.4}
  shell_mirror:
    - {shape: lathe, points: [[0.27, 0], [0.26, 0.04], [0.08, 0.1], [0.06, 0.22]], color: "#f5a30a", color_to: "#ffd52e", gloss: 0.7}
    - {use: _mirror_oval, turn: [-18, 0, 0], at: [0, 0.54, 0]}
    - {use: _mirror_pearls, size: [0.96, 1.08, 1], turn: [-18, 0, 0], at: [0, 0.555, 0.045]}
    - {use: _nature_scallop, size: 0.42, turn: [-18, 0, 0], at: [0, 0.83, -0.04], color: "#1fc8d8"}
    - {use: _nature_scallop, size: 0.36, turn: [-25, 0, -55], at: [0.2, 0.22, 0.14], mirror: true, color: "#a85ff5"}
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

  # Drinks
  _punch_slice:  # A wheel of orange, facing the viewer.
    - {shape: cylinder, size: [1, 0.14, 1], turn: [90, 0, 0], color: "#ff7a0a"}
    - {shape: cylinder, size: [0.84, 0.16, 0.84], turn: [90, 0, 0], color: "#fff3c4", glow: 0.4}
    - {shape: slab, points: [[0, 0.05], [0.15, 0.33], [0, 0.38], [-0.15, 0.33]], thickness: 0.18, round: 0, copies: 6, spin: [0, 0, 60], color: "#ffa31f", glow: 0.4}
  banana_smoothie:
    - {shape: lathe, points: [[0.2, 0], [0.19, 0.04], [0.12, 0.08], [0.16, 0.13]], at: [-0.06, 0, -0.05], color: "#2ab0f0", color_to: "#9ae8ff", gloss: 0.8}
    - {shape: lathe, curved: true, points: [[0.15, 0.11], [0.18, 0.3], [0.24, 0.58]], sides: 18, at: [-0.06, 0, -0.05], color: "#ffd60a", color_to: "#fff25c", gloss: 0.8, glow: 0.65}
    - {shape: ring, size: 0.53, thickness: 0.1, sides: 18, at: [-0.06, 0.58, -0.05], color: "#4ac8f8", gloss: 0.8}
    - {size: [0.42, 0.16, 0.42], at: [-0.06, 0.62, -0.05], color: "#fffaf0", glow: 0.4}  # cream
    - {size: [0.28, 0.15, 0.28], at: [-0.06, 0.7, -0.05], color: "#fffaf0", glow: 0.4}
    - {use: _nature_cherry, size: 0.13, at: [-0.06, 0.8, -0.03]}
    - {shape: tube, points: [[-0.16, 0.6, -0.08], [-0.22, 0.86, -0.08], [-0.26, 0.9, -0.08], [-0.39, 0.92, -0.08]], thickness: 0.06, sides: 8, color: "#ff3d8b", gloss: 0.5}
    - {use: _nature_leaf, size: 0.26, turn: [-20, 0, -50], at: [0.08, 0.63, -0.03]}
    - {use: _nature_banana, size: 0.72, turn: [-22, 0, -4], at: [0.36, 0.46, 0.12]}
  _punch_cup:
    - {shape: lathe, points: [[0.07, 0], [0.1, 0.15]], sides: 10, color: "#6ad0f8", color_to: "#d2f5ff", gloss: 0.8}
    - {size: [0.16, 0.03, 0.16], at: [0, 0.15, 0], sides: 10, color: "#ff2d5e", glow: 0.3}
  punch_bowl:
    - {shape: lathe, points: [[0.23, 0], [0.21, 0.04], [0.1, 0.08], [0.12, 0.16]], color: "#2ab0f0", color_to: "#9ae8ff", gloss: 0.8}
    - {shape: lathe, curved: true, points: [[0.12, 0.14], [0.32, 0.22], [0.41, 0.37], [0.42, 0.5]], sides: 22, color: "#d8145a", color_to: "#ff8fb0", gloss: 0.9, glow: 0.25}
    - {shape: cylinder, size: [0.8, 0.02, 0.8], at: [0, 0.5, 0], sides: 22, color: "#f51f4e", gloss: 0.6, glow: 0.3}
    - {shape: ring, size: 0.89, thickness: 0.075, at: [0, 0.52, 0], sides: 22, color: "#b8ecff", gloss: 0.8, glow: 0.3}
    - {use: _punch_slice, size: 0.22, turn: [-80, 0, 0], at: [-0.14, 0.525, 0.14], copies: 2, spin: [0, 110, 0]}
    - {shape: box, size: 0.1, turn: [15, 30, 10], at: [-0.04, 0.53, -0.12], color: "#e8fbff", gloss: 0.8, glow: 0.4}  # ice
    - {use: _punch_slice, size: 0.3, turn: [-20, 10, 0], at: [-0.29, 0.63, -0.15]}
    - {use: _nature_leaf, size: 0.24, turn: [-20, 0, -15], at: [-0.16, 0.53, -0.29]}
    - {shape: tube, curved: true, points: [[0.1, 0.5, -0.08], [0.24, 0.76, -0.15], [0.33, 0.86, -0.17], [0.41, 0.8, -0.17]], thickness: 0.06, sides: 8, color: "#ffc61f", gloss: 0.7}  # ladle
    - {use: _punch_cup, at: [0.33, 0, 0.3], mirror: true}
  juice_fountain:
    - {shape: lathe, points: [[0.36, 0], [0.46, 0.08], [0.47, 0.17]], sides: 22, color: "#0a8fae", color_to: "#22d0d8", gloss: 0.6}
    - {shape: ring, size: 0.99, thickness: 0.07, at: [0, 0.18, 0], sides: 22, color: "#e8fbff", gloss: 0.7, glow: 0.3}
    - {size: [0.9, 0.06, 0.9], at: [0, 0.175, 0], sides: 22, color: "#ff7a0a", gloss: 0.7, glow: 0.35}
    - {shape: lathe, points: [[0.11, 0.18], [0.06, 0.36], [0.24, 0.43], [0.29, 0.5]], sides: 18, color: "#0a8fae", color_to: "#4ae8dc", gloss: 0.6}
    - {size: [0.53, 0.06, 0.53], at: [0, 0.5, 0], color: "#ff8a14", gloss: 0.7, glow: 0.35}
    - {shape: lathe, points: [[0.07, 0.5], [0.045, 0.64], [0.14, 0.69], [0.18, 0.75]], color: "#0a8fae", color_to: "#4ae8dc", gloss: 0.6}
    - {size: [0.32, 0.05, 0.32], at: [0, 0.75, 0], color: "#ff8a14", glow: 0.35}
    - {shape: tube, curved: true, points: [[0.22, 0.51, 0], [0.32, 0.5, 0], [0.38, 0.36, 0], [0.39, 0.18, 0]], thickness: [0.05, 0.075], sides: 8, copies: 6, spin: [0, 60, 0], color: "#ff7a0a", color_to: "#ffb024", gloss: 0.8, glow: 0.4}  # streams
    - {shape: tube, curved: true, points: [[0.13, 0.76, 0], [0.2, 0.75, 0], [0.235, 0.64, 0], [0.235, 0.5, 0]], thickness: [0.04, 0.06], sides: 8, copies: 6, spin: [0, 60, 0], color: "#ff7a0a", color_to: "#ffb024", gloss: 0.8, glow: 0.4}
    - {use: _nature_pineapple, size: 0.58, at: [0, 0.87, 0]}
    - {use: _punch_slice, size: 0.22, turn: [-25, 0, 0], at: [0, 0.2, 0.45]}
    - {use: _nature_cherry, size: 0.12, at: [0.31, 0.24, 0.35], mirror: true}

  # Gardens
  rockery:
    - {size: [0.84, 0.14, 0.7], at: [0, 0.04, 0], color: "#1f9a3a", color_to: "#6fdc3c"}
    - {use: _nature_rock, size: [0.42, 0.6, 0.38], at: [-0.06, 0.32, -0.1]}
    - {use: _nature_rock, size: [0.34, 0.34, 0.32], turn: [0, 50, 0], at: [0.22, 0.2, 0]}
    - {use: _nature_rock, size: [0.28, 0.24, 0.26], turn: [0, 100, 0], at: [-0.24, 0.15, 0.13]}
    - {size: [0.26, 0.1, 0.24], at: [-0.07, 0.57, -0.08], color: "#2fae3a", color_to: "#8fe84a"}  # moss
    - {use: _nature_tuft, size: 0.3, at: [0.2, 0.33, -0.1]}
    - {use: _nature_tuft, size: 0.24, at: [0.04, 0.08, 0.2]}
    - {use: _nature_pink, size: 0.22, turn: [-35, 0, 0], at: [-0.1, 0.64, 0]}
    - {use: _nature_purple, size: 0.2, turn: [-35, -15, 0], at: [-0.26, 0.33, 0.14]}
    - {use: _nature_orange, size: 0.19, turn: [-35, 0, 0], at: [0.24, 0.15, 0.25]}
    - {use: _nature_pink, size: 0.18, turn: [-35, 0, 0], at: [-0.04, 0.13, 0.3]}
  _bonsai_pad:
    - {size: [0.75, 0.48, 0.65], at: [0, 0.09, 0], color: "#128a3e", color_to: "#74df40"}
    - {size: [0.4, 0.3, 0.36], at: [0, 0, 0.29], copies: 7, spin: [0, 51.4, 0], sides: 8, color: "#0c7538", color_to: "#45c43a"}
  bonsai:
    - {shape: box, size: [0.1, 0.06, 0.3], at: [0.22, 0.03, 0], mirror: true, color: "#14389a"}
    - {shape: box, size: [0.62, 0.15, 0.38], round: 0.05, at: [0, 0.11, 0], color: "#1a48c4", color_to: "#2a7af0", gloss: 0.7}
    - {shape: box, size: [0.7, 0.05, 0.44], at: [0, 0.19, 0], color: "#3d94ff", gloss: 0.7}
    - {size: [0.58, 0.1, 0.34], at: [0, 0.215, 0], color: "#3c8a2c", color_to: "#7fcc3c"}
    - {shape: tube, curved: true, points: [[-0.06, 0.2, 0], [-0.04, 0.32, 0.02], [0.1, 0.46, 0.02], [-0.04, 0.65, 0], [0, 0.86, 0]], thickness: [0.22, 0.14, 0.11, 0.07], sides: 8, color: "#6b3416", color_to: "#a85a21"}
    - {shape: tube, curved: true, points: [[0.09, 0.45, 0], [0.22, 0.47, 0], [0.29, 0.56, 0]], thickness: 0.06, sides: 6, color: "#85451b"}
    - {shape: tube, curved: true, points: [[0, 0.58, 0], [-0.16, 0.55, 0], [-0.28, 0.64, 0]], thickness: 0.06, sides: 6, color: "#85451b"}
    - {use: _bonsai_pad, size: [0.52, 0.46, 0.42], at: [0.02, 0.88, -0.02]}
    - {use: _bonsai_pad, size: [0.35, 0.35, 0.3], at: [0.29, 0.58, 0]}
    - {use: _bonsai_pad, size: [0.35, 0.35, 0.3], at: [-0.28, 0.66, 0]}
  _zen_gate:
    - {shape: cylinder, size: [0.075, 0.58, 0.075], at: [0.16, 0.29, 0], mirror: true, sides: 8, color: "#e8262a", glow: 0.15}
    - {shape: box, size: [0.46, 0.055, 0.06], at: [0, 0.43, 0], color: "#f5382e", glow: 0.15}
    - {shape: tube, curved: true, points: [[-0.27, 0.6, 0], [-0.14, 0.57, 0], [0.14, 0.57, 0], [0.27, 0.6, 0]], thickness: 0.075, sides: 6, color: "#f5382e", glow: 0.15}
    - {shape: tube, curved: true, points: [[-0.3, 0.66, 0], [-0.14, 0.62, 0], [0.14, 0.62, 0], [0.3, 0.66, 0]], thickness: 0.06, sides: 6, color: "#32304e"}
  zen_garden:
    - {shape: box, size: [0.98, 0.11, 0.88], round: 0.04, at: [0, 0.055, 0], color: "#5f2a15", color_to: "#97481f"}
    - {shape: box, size: [0.87, 0.02, 0.77], at: [0, 0.11, 0], color: "#fff8ea", glow: 0.2}
    - {shape: ring, size: [0.54, 0.3, 0.5], thickness: 0.06, sides: 24, at: [0.14, 0.12, 0.12], color: "#a8a5bd"}  # raked rings
    - {shape: ring, size: [0.39, 0.3, 0.36], thickness: 0.08, sides: 24, at: [0.14, 0.12, 0.12], color: "#a8a5bd"}
    - {shape: box, size: [0.24, 0.016, 0.028], at: [-0.28, 0.12, 0.07], copies: 4, step: [0, 0, 0.085], color: "#a8a5bd"}
    - {size: [0.25, 0.11, 0.21], at: [0.14, 0.16, 0.12], color: "#3d4868", color_to: "#7f8cab", gloss: 0.4}  # cairn
    - {size: [0.18, 0.09, 0.15], at: [0.15, 0.25, 0.12], color: "#566380", color_to: "#98a8c4", gloss: 0.4}
    - {size: [0.11, 0.07, 0.1], at: [0.14, 0.32, 0.12], color: "#3d4868", color_to: "#7f8cab", gloss: 0.4}
    - {use: _zen_gate, size: [0.9, 1, 1], at: [0.22, 0.11, -0.25]}
    - {size: [0.3, 0.1, 0.28], at: [-0.28, 0.13, -0.19], color: "#2fae3a", color_to: "#8fe84a"}
    - {shape: tube, curved: true, points: [[-0.28, 0.12, -0.18], [-0.32, 0.34, -0.18], [-0.24, 0.55, -0.18], [-0.25, 0.8, -0.18]], thickness: [0.11, 0.06], sides: 8, color: "#6b3416"}
    - {use: _bonsai_pad, size: [0.46, 0.6, 0.42], at: [-0.25, 0.8, -0.18], color: "#ff8fc0"}  # blossom
    - {use: _bonsai_pad, size: [0.28, 0.4, 0.28], at: [-0.36, 0.58, -0.08], color: "#ff6fae"}

  # Grilled fish
  _grill_fish:  # One unit long, with its head to the left.
    - {size: [0.78, 0.42, 0.22], at: [-0.11, 0, 0], sides: 18, color: "#ffb545", color_to: "#d1621a", gloss: 0.5, glow: 0.15}
    - {shape: slab, points: [[0.2, 0], [0.48, 0.2], [0.42, 0], [0.48, -0.2]], thickness: 0.04, round: 0.02, color: "#a8481b"}
    - {shape: slab, points: [[-0.2, 0.17], [0, 0.3], [0.12, 0.13]], thickness: 0.03, color: "#a8481b"}
    - {size: [0.05, 0.3, 0.07], turn: [0, 0, -18], at: [-0.16, 0, 0.09], copies: 3, step: [0.12, 0, -0.01], sides: 8, color: "#5c260e"}  # grill marks
    - {use: _goods_eye, size: 0.13, at: [-0.33, 0.04, 0.09]}
  _grill_lemon:
    - {shape: cylinder, size: [1, 0.14, 1], turn: [90, 0, 0], color: "#ffd60a", glow: 0.3}
    - {use: _punch_slice, size: [0.84, 0.84, 1.1], color: "#fffbd8"}
    - {shape: slab, points: [[0, 0.05], [0.15, 0.33], [0, 0.38], [-0.15, 0.33]], thickness: 0.22, round: 0, copies: 6, spin: [0, 0, 60], color: "#ffe62b", glow: 0.4}
  _grill_skewer:
    - {shape: tube, points: [[-0.56, 0, 0], [-0.46, 0, 0], [0.2, 0, 0], [0.56, 0, 0]], thickness: [0.015, 0.05, 0.05, 0.055], sides: 8, color: "#8f4b1b"}
    - {size: [0.54, 0.28, 0.18], at: [-0.14, 0, 0.01], sides: 18, color: "#d2ecff", color_to: "#2a6fd6", gloss: 0.6, glow: 0.2}
    - {shape: slab, points: [[0.06, 0], [0.29, 0.15], [0.23, 0], [0.29, -0.15]], thickness: 0.06, round: 0.02, color: "#2a6fd6"}
    - {size: [0.04, 0.2, 0.06], turn: [0, 0, -18], at: [-0.17, 0, 0.085], copies: 3, step: [0.085, 0, -0.008], sides: 8, color: "#743a16"}  # grill marks
    - {use: _goods_eye, size: 0.1, at: [-0.29, 0.02, 0.085]}
  fish_skewer:
    - {use: _nature_leaf, size: [1.3, 0.8, 0.6], turn: [-86, -80, 0], at: [-0.39, 0.03, 0.06]}
    - {use: _grill_skewer, size: 0.88, turn: [-25, 0, -52], at: [-0.1, 0.39, 0.1], copies: 2, step: [0.21, 0.07, -0.16]}
    - {use: _grill_lemon, size: 0.22, turn: [-45, 0, 0], at: [-0.2, 0.12, 0.2]}
  fish_platter:
    - {shape: lathe, points: [[0.34, 0], [0.48, 0.08]], size: [1, 1, 0.82], sides: 24, color: "#ffffff", glow: 0.3}
    - {shape: ring, size: [0.99, 0.8, 0.82], thickness: 0.08, at: [0, 0.09, 0], sides: 24, color: "#1f74e8", gloss: 0.7}
    - {use: _nature_leaf, size: [0.42, 0.42, 0.3], turn: [-76, 0, 0], at: [0, 0.09, 0], copies: 7, spin: [0, 51.4, 0]}
    - {use: _nature_tuft, size: 0.4, turn: [-20, 0, 0], at: [0.08, 0.2, -0.2]}
    - {use: _grill_fish, size: [0.9, 1.05, 1.2], turn: [-42, 0, 8], at: [0.01, 0.3, 0]}
    - {use: _grill_lemon, size: 0.21, turn: [-50, 0, 0], at: [-0.02, 0.17, 0.27], copies: 2, step: [0.14, 0, -0.005]}
    - {use: _nature_cherry, size: 0.13, at: [-0.22, 0.15, 0.26], copies: 2, step: [0.53, 0, -0.11]}
  barbecue:
    - {shape: tube, points: [[0.15, 0.3, 0.12], [0.29, 0, 0.22]], thickness: 0.06, sides: 8, copies: 2, spin: [0, 75, 0], mirror: true, color: "#566380", gloss: 0.6}
    - {shape: cylinder, size: [0.18, 0.06, 0.18], turn: [90, 0, 0], at: [0.29, 0.09, 0.26], color: "#32304e"}  # wheel
    - {size: 0.07, at: [0.29, 0.09, 0.29], sides: 8, color: "#ffffff"}
    - {shape: lathe, curved: true, points: [[0.08, 0.22], [0.28, 0.28], [0.39, 0.42], [0.41, 0.54]], sides: 22, color: "#b80f24", color_to: "#ff3d32", gloss: 0.7}
    - {shape: cylinder, size: [0.76, 0.02, 0.76], at: [0, 0.54, 0], sides: 22, color: "#ff7a14", glow: 0.9}  # embers
    - {shape: ring, size: 0.86, thickness: 0.07, at: [0, 0.55, 0], sides: 22, color: "#32304e", gloss: 0.6}
    - {shape: box, size: [0.055, 0.02, 0.76], at: [0.05, 0.56, 0], copies: 2, step: [0.1, 0, 0], mirror: true, color: "#32304e"}
    - {shape: box, size: [0.055, 0.02, 0.54], at: [0.245, 0.56, 0], copies: 2, step: [0.08, 0, 0], mirror: true, color: "#32304e"}
    - {shape: ring, size: 0.2, thickness: 0.24, at: [0.4, 0.5, 0], mirror: true, color: "#cfd8e8", gloss: 0.6}  # handles
    - {size: [0.72, 0.5, 0.2], turn: [-14, 0, 0], at: [0, 0.76, -0.36], sides: 22, color: "#d8142a", color_to: "#ff4232", gloss: 0.7}  # lid
    - {size: [0.6, 0.4, 0.1], turn: [-14, 0, 0], at: [0, 0.775, -0.285], sides: 22, color: "#3a2438"}
    - {use: _island_flame, size: 0.4, at: [0, 0.56, -0.17]}
    - {use: _island_flame, size: 0.26, at: [0.21, 0.56, -0.13], mirror: true}
    - {use: _grill_fish, size: 0.66, turn: [-58, 0, 0], at: [0, 0.64, 0.14]}

  # Mushroom cookery
  _stew_mushroom:  # One unit wide and tall.
    - {shape: lathe, curved: true, points: [[0.2, 0], [0.21, 0.2], [0.16, 0.55]], sides: 10, color: "#fff3dc", glow: 0.35}
    - {shape: lathe, curved: true, points: [[0.4, 0.48], [0.5, 0.56], [0.4, 0.82], [0.2, 0.97], [0, 1]], color: "#e0142a", color_to: "#ff4a3d", gloss: 0.6, glow: 0.15}
    - {size: [0.22, 0.2, 0.08], turn: [-28, 0, 0], at: [0, 0.74, 0.43], copies: 5, spin: [0, 72, 0], sides: 8, color: "#ffffff", glow: 0.5}
    - {size: [0.24, 0.07, 0.24], at: [0.04, 0.985, 0.06], sides: 8, color: "#ffffff", glow: 0.5}
  _stew_steam:
    - {shape: tube, curved: true, points: [[0, 0, 0], [0.04, 0.09, 0], [-0.03, 0.19, 0], [0.02, 0.3, 0]], thickness: [0.02, 0.065, 0.055, 0.01], sides: 6, color: "#ffffff", glow: 0.8}
  mushroom_soup:
    - {shape: lathe, curved: true, points: [[0.19, 0], [0.21, 0.05], [0.34, 0.16], [0.38, 0.33]], sides: 20, color: "#0a7f8f", color_to: "#1fc4b8", gloss: 0.6}
    - {shape: ring, size: 0.8, thickness: 0.08, at: [0, 0.34, 0], sides: 20, color: "#e8fff8", gloss: 0.6, glow: 0.2}
    - {size: [0.72, 0.04, 0.72], at: [0, 0.335, 0], sides: 20, color: "#e8942e", gloss: 0.5, glow: 0.2}
    - {use: _stew_mushroom, size: 0.3, turn: [-22, 0, 12], at: [-0.1, 0.32, 0.08]}
    - {use: _stew_mushroom, size: 0.19, turn: [-22, 0, -18], at: [0.11, 0.32, 0.18]}
    - {use: _nature_leaf, size: 0.14, turn: [-80, 110, 0], at: [-0.03, 0.37, 0.22], copies: 2, spin: [0, 120, 0]}
    - {shape: tube, points: [[0.14, 0.33, -0.06], [0.37, 0.62, -0.12]], thickness: [0.055, 0.085], sides: 8, color: "#a85a21"}  # spoon
    - {size: 0.09, at: [0.37, 0.62, -0.12], sides: 8, color: "#a85a21"}
    - {use: _stew_steam, at: [0.08, 0.46, -0.16]}
  mushroom_pie:
    - {shape: lathe, points: [[0.34, 0], [0.44, 0.2]], sides: 20, smooth: false, color: "#6a2fb8", color_to: "#a657f2", gloss: 0.5}
    - {size: [0.8, 0.3, 0.8], at: [0, 0.22, 0], sides: 20, color: "#6b2a12"}
    - {size: [0.17, 0.12, 0.14], turn: [0, 30, 0], at: [0, 0.23, 0.4], copies: 16, spin: [0, 22.5, 0], sides: 8, color: "#d17a22", color_to: "#ffc05c"}  # crimped crust
    - {shape: tube, curved: true, points: [[-0.37, 0.25, 0.09], [-0.2, 0.335, 0.09], [0, 0.36, 0.09], [0.2, 0.335, 0.09], [0.37, 0.25, 0.09]], thickness: 0.085, sides: 6, turn: [0, 45, 0], copies: 4, spin: [0, 90, 0], color: "#e08f2e", color_to: "#ffc05c"}  # lattice
    - {shape: tube, curved: true, points: [[-0.28, 0.25, 0.25], [0, 0.325, 0.25], [0.28, 0.25, 0.25]], thickness: 0.085, sides: 6, turn: [0, 45, 0], copies: 4, spin: [0, 90, 0], color: "#e08f2e", color_to: "#ffc05c"}
    - {use: _stew_mushroom, size: 0.38, turn: [-18, 0, 6], at: [-0.05, 0.36, -0.03]}
    - {use: _stew_mushroom, size: 0.24, turn: [-18, 0, -25], at: [0.13, 0.35, 0.04]}
    - {use: _nature_leaf, size: 0.22, turn: [-45, 0, 70], at: [-0.08, 0.4, 0.04]}
  cauldron:
    - {shape: cylinder, size: [0.11, 0.86, 0.11], turn: [90, 55, 0], at: [0, 0.055, 0], mirror: true, sides: 8, color: "#85451b"}  # logs
    - {size: [0.84, 0.66, 0.8], at: [0, 0.43, 0], sides: 22, color: "#242040", color_to: "#565a94", gloss: 0.6}
    - {shape: ring, size: 0.78, thickness: 0.14, at: [0, 0.71, 0], sides: 22, color: "#4a4a80", gloss: 0.7}
    - {size: [0.64, 0.12, 0.64], at: [0, 0.73, 0], sides: 20, color: "#6fe82e", gloss: 0.6, glow: 0.6}
    - {size: [0.1, 0.22, 0.08], at: [-0.14, 0.66, 0.36], color: "#6fe82e", gloss: 0.6, glow: 0.6}  # drip
    - {shape: ring, size: 0.2, thickness: 0.24, turn: [70, 30, 0], at: [0.41, 0.55, 0.08], mirror: true, color: "#ffc61f", gloss: 0.7}
    - {use: _stew_mushroom, size: 0.3, turn: [-18, 0, 16], at: [-0.1, 0.74, 0.02]}
    - {size: 0.13, at: [0.13, 0.79, 0.12], sides: 10, color: "#b8ff5c", gloss: 0.9, glow: 0.5}  # bubbles
    - {size: 0.09, at: [0.07, 0.98, -0.08], copies: 2, step: [-0.07, 0.13, 0], sides: 10, color: "#8ff03d", gloss: 0.9, glow: 0.5}
    - {shape: tube, points: [[0.14, 0.72, -0.1], [0.33, 1.08, -0.14]], thickness: [0.055, 0.08], sides: 8, color: "#c4762e"}
    - {use: _island_flame, size: 0.24, turn: [0, -40, 0], at: [-0.23, 0.03, 0.28], copies: 3, spin: [0, 40, 0]}

  # Ice travel
  _skate_boot:  # Its toe is to the right.
    - {shape: box, size: [0.32, 0.48, 0.27], round: 0.1, turn: [0, 0, 4], at: [-0.14, 0.46, 0], color: "#e8337e", color_to: "#ff74ae", gloss: 0.5}
    - {size: [0.6, 0.28, 0.28], at: [0.04, 0.32, 0], color: "#e8337e", color_to: "#ff5f9e", gloss: 0.5}
    - {shape: box, size: [0.64, 0.06, 0.26], round: 0.03, at: [0.01, 0.22, 0], color: "#5f3015"}
    - {size: 0.13, at: [-0.27, 0.7, 0.09], copies: 4, step: [0.08, 0, 0], sides: 8, color: "#ffffff", glow: 0.4}  # fur
    - {size: [0.4, 0.13, 0.3], at: [-0.15, 0.7, -0.02], color: "#ffffff", glow: 0.4}
    - {size: [0.22, 0.05, 0.14], at: [-0.15, 0.755, -0.02], color: "#8f1c52"}
    - {shape: box, size: [0.12, 0.035, 0.29], turn: [0, 0, 25], at: [-0.02, 0.57, 0], copies: 2, step: [0.015, -0.08, 0], color: "#ffffff", glow: 0.5}  # laces
    - {shape: box, size: [0.035, 0.1, 0.25], turn: [0, 0, -25], at: [0.08, 0.42, 0], color: "#ffffff", glow: 0.5}
    - {use: _goods_star, size: 0.15, at: [-0.17, 0.41, 0.14]}
    - {shape: box, size: [0.07, 0.16, 0.05], at: [-0.19, 0.12, 0.08], copies: 2, step: [0.36, 0, 0], color: "#6f8aa8", gloss: 0.8}
    - {shape: tube, curved: true, points: [[-0.39, 0.04, 0.08], [0, 0.035, 0.08], [0.3, 0.04, 0.08], [0.4, 0.12, 0.08], [0.36, 0.19, 0.08]], thickness: 0.07, sides: 6, color: "#6f94c4", color_to: "#d2ecff", gloss: 0.9}  # blade
  ice_skate:
    - {use: _skate_boot, turn: [-14, -8, 0], at: [0, 0, 0.03]}
  _sledge_frame:  # Its front is toward the viewer.
    - {shape: tube, curved: true, points: [[0.22, 0.04, -0.44], [0.22, 0.035, 0], [0.22, 0.05, 0.3], [0.22, 0.2, 0.45], [0.22, 0.39, 0.41], [0.22, 0.4, 0.29], [0.22, 0.33, 0.29]], thickness: 0.07, sides: 8, mirror: true, color: "#e0202e", color_to: "#ff4a3d", gloss: 0.6}
    - {shape: box, size: [0.06, 0.22, 0.06], at: [0.21, 0.15, -0.26], copies: 2, step: [0, 0, 0.38], mirror: true, color: "#c4182a"}
    - {shape: box, size: [0.5, 0.05, 0.125], at: [0, 0.27, -0.32], copies: 4, step: [0, 0, 0.15], color: "#a85a21", color_to: "#e0953d"}
    - {shape: tube, points: [[-0.22, 0.27, 0.45], [0.22, 0.27, 0.45]], thickness: 0.05, sides: 8, color: "#ffc61f", gloss: 0.6}
    - {shape: tube, curved: true, points: [[-0.22, 0.28, -0.35], [-0.21, 0.56, -0.4], [0, 0.64, -0.41], [0.21, 0.56, -0.4], [0.22, 0.28, -0.35]], thickness: 0.065, sides: 8, color: "#e0202e", color_to: "#ff4a3d", gloss: 0.6}  # backrest
    - {shape: box, size: [0.36, 0.28, 0.1], round: 0.05, turn: [-10, 0, 0], at: [0, 0.45, -0.35], color: "#0f8f4a", color_to: "#2fc45c"}
    - {use: _goods_star, size: 0.17, turn: [-10, 0, 0], at: [0, 0.48, -0.3]}
  sledge:
    - {use: _sledge_frame, size: [1, 1.1, 0.95], turn: [0, 55, 0], at: [-0.02, 0, 0]}
  _yacht_runner:
    - {shape: tube, curved: true, points: [[0, 0.03, -0.17], [0, 0.03, 0.08], [0, 0.07, 0.16], [0, 0.14, 0.15]], thickness: 0.055, sides: 6, color: "#4a6494", color_to: "#b4cce8", gloss: 0.9}
    - {shape: box, size: [0.05, 0.14, 0.07], at: [0, 0.1, -0.02], color: "#4a6494"}
  _yacht_hull:
    - {size: [0.27, 0.2, 0.92], at: [0, 0.24, 0], color: "#f0600f", color_to: "#ff9d1f", gloss: 0.7}
    - {size: [0.17, 0.06, 0.26], at: [0, 0.32, -0.16], color: "#32304e"}  # cockpit
    - {shape: box, size: [0.74, 0.05, 0.1], at: [0, 0.18, -0.14], color: "#a85a21"}
    - {use: _yacht_runner, at: [0.35, 0, -0.12], mirror: true}
    - {use: _yacht_runner, at: [0, 0, 0.34]}
  ice_yacht:
    - {shape: cylinder, size: [1, 0.05, 0.9], sides: 7, smooth: false, at: [0, 0.025, 0], color: "#2aa5f0", color_to: "#bff0ff", gloss: 0.6, glow: 0.2}
    - {use: _yacht_hull, size: 0.95, turn: [0, 62, 0], at: [0, 0.05, 0]}
    - {shape: tube, points: [[0.17, 0.3, 0.09], [0.08, 1.17, 0.04]], thickness: 0.05, sides: 8, color: "#32407a"}
    - {shape: tube, points: [[0.16, 0.44, 0.08], [-0.44, 0.44, 0]], thickness: 0.045, sides: 8, color: "#32407a"}
    - {shape: slab, points: [[0.14, 0.46], [0.07, 1.15], [-0.14, 1.02], [-0.32, 0.77], [-0.43, 0.46]], thickness: 0.03, round: 0.01, turn: [0, -7, 0], at: [0, 0, 0.05], color: "#5a35e0", color_to: "#1fb8ff", glow: 0.3}
    - {use: _goods_flake, size: 0.44, turn: [0, -7, 0], at: [-0.1, 0.7, 0.07], color: "#ffffff"}
    - {shape: slab, points: [[0.2, 0.44], [0.44, 0.4], [0.13, 1.02]], thickness: 0.02, round: 0.03, at: [0, 0, 0.12], color: "#ff5f9e", glow: 0.3}  # jib

  # Night sky
  star_lamp:
    - {shape: lathe, points: [[0.27, 0], [0.27, 0.06], [0.2, 0.12], [0.07, 0.16], [0.05, 0.36]], sides: 18, color: "#32289a", color_to: "#6a5af0", gloss: 0.6}
    - {shape: ring, size: 0.56, thickness: 0.08, at: [0, 0.05, 0], sides: 18, color: "#ffc61f", gloss: 0.7}
    - {use: _goods_star, size: [0.84, 0.84, 0.5], turn: [-20, 0, 0], at: [0, 0.56, -0.02], color: "#ff9410"}
    - {shape: slab, points: [[0, 0.5], [0.15, 0.2], [0.48, 0.15], [0.24, -0.08], [0.29, -0.4], [0, -0.25], [-0.29, -0.4], [-0.24, -0.08], [-0.48, 0.15], [-0.15, 0.2]], thickness: 0.08, round: 0.07, size: 0.7, turn: [-20, 0, 0], at: [0, 0.575, 0.02], color: "#ffdc2e", color_to: "#fffab0", glow: 0.9}
    - {use: _critter_eye, size: 0.085, turn: [-20, 0, 0], at: [-0.07, 0.62, 0.08], copies: 2, step: [0.14, 0, 0]}
    - {use: _critter_smile, size: 0.09, turn: [-20, 0, 0], at: [0, 0.545, 0.115]}
    - {shape: tube, points: [[0.05, 0.3, 0.02], [0.25, 0.3, 0.06], [0.26, 0.19, 0.08]], thickness: 0.02, sides: 6, color: "#32289a"}  # pull cord
    - {size: 0.06, at: [0.26, 0.18, 0.08], sides: 8, color: "#ff5f9e"}
    - {use: _goods_sparkle, size: 0.17, at: [0.26, 0.87, 0]}
  moon_mobile:
    - {shape: lathe, points: [[0.2, 0], [0.19, 0.05], [0.04, 0.09]], at: [-0.25, 0, -0.05], color: "#32289a", color_to: "#6a5af0", gloss: 0.6}
    - {shape: tube, curved: true, points: [[-0.27, 0.05, -0.05], [-0.41, 0.45, -0.05], [-0.34, 0.88, -0.05], [-0.05, 1.06, -0.02], [0.08, 1.03, 0]], thickness: 0.06, sides: 8, color: "#4535c4", color_to: "#7a5af5", gloss: 0.6}
    - {shape: tube, curved: true, points: [[-0.22, 0.86, 0.04], [0.08, 0.98, 0], [0.39, 0.86, 0.04]], thickness: 0.045, sides: 8, color: "#ff5f9e"}
    - {shape: cylinder, size: [0.02, 0.24, 0.02], at: [0.08, 0.92, 0], sides: 6, color: "#32289a"}
    - {shape: cylinder, size: [0.02, 0.2, 0.02], at: [0.39, 0.76, 0.04], sides: 6, color: "#32289a"}
    - {shape: cylinder, size: [0.02, 0.5, 0.02], at: [0.27, 0.66, -0.03], sides: 6, color: "#32289a"}
    - {shape: tube, curved: true, points: [[0.13, 0.81, 0.04], [-0.08, 0.74, 0.06], [-0.16, 0.53, 0.1], [-0.03, 0.33, 0.14], [0.24, 0.36, 0.14]], thickness: [0.01, 0.19, 0.27, 0.21, 0.01], sides: 12, color: "#2a8cf5", color_to: "#8fe8ff", gloss: 0.4, glow: 0.4}
    - {use: _critter_smile, size: 0.09, turn: [-25, 0, 0], at: [-0.15, 0.6, 0.22]}  # sleeping eye
    - {size: [0.07, 0.05, 0.03], at: [-0.15, 0.52, 0.235], sides: 8, color: "#ff7d8c", glow: 0.4}
    - {use: _goods_star, size: 0.23, turn: [-20, 0, 0], at: [0.38, 0.62, 0.06], color: "#ff9d0f"}
    - {use: _goods_star, size: 0.24, turn: [-20, 0, 10], at: [0.3, 0.2, 0.08], color: "#ff5f9e"}
  orrery:
    - {shape: lathe, points: [[0.35, 0], [0.35, 0.08], [0.28, 0.14], [0.1, 0.17]], sides: 20, color: "#241c7a", color_to: "#4a48d8", gloss: 0.6}
    - {shape: box, size: [0.08, 0.06, 0.08], at: [0, 0.05, 0.36], copies: 14, spin: [0, 25.7, 0], color: "#f5a30a", gloss: 0.7}  # cog teeth
    - {shape: lathe, points: [[0.12, 0.16], [0.05, 0.24], [0.08, 0.32], [0.035, 0.38], [0.035, 0.6]], color: "#c47410", color_to: "#ffc61f", gloss: 0.7}
    - {size: 0.36, at: [0, 0.72, 0], sides: 20, color: "#ff6a0f", color_to: "#ffe23d", glow: 0.8}  # sun
    - {shape: ring, size: 0.86, thickness: 0.05, turn: [0, 0, 14], at: [0, 0.66, 0], sides: 28, color: "#c47410", color_to: "#f5a30a", gloss: 0.7}
    - {shape: ring, size: 0.84, thickness: 0.055, turn: [80, 0, 0], at: [0, 0.72, -0.04], sides: 28, color: "#32289a", color_to: "#4a48d8", gloss: 0.7}
    - {size: 0.22, at: [-0.33, 0.61, 0.22], color: "#1a6fe8", color_to: "#38b8ff", gloss: 0.6}
    - {size: [0.11, 0.1, 0.08], at: [-0.35, 0.66, 0.29], sides: 8, color: "#4fd64a"}  # land
    - {size: 0.19, at: [0.34, 0.78, 0.18], color: "#9a3fe0", color_to: "#e08aff", gloss: 0.6}
    - {shape: ring, size: 0.33, thickness: 0.1, turn: [0, 0, -20], at: [0.34, 0.78, 0.18], color: "#6af0e8", glow: 0.3}
    - {size: 0.15, at: [-0.25, 1.03, -0.08], color: "#f0382e", gloss: 0.6}
    - {size: 0.13, at: [0.1, 0.69, 0.39], color: "#2fd69a", gloss: 0.6}
    - {use: _goods_star, size: 0.16, turn: [-35, 0, 0], at: [0, 0.15, 0.3]}
