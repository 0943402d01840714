# Board items found in nature: fruit, wood, shells, flowers, stone and coconuts.
models:
  # Shared pieces
  _nature_leaf:  # Upright, one unit long, with its stalk at the origin.
    - {shape: slab, curved: true, points: [[0, 0], [0.23, 0.22], [0.26, 0.55], [0.07, 0.9], [0, 1], [-0.07, 0.9], [-0.26, 0.55], [-0.23, 0.22]], thickness: 0.02, round: 0.05, color: "#169a3e", color_to: "#6fdc3c", gloss: 0.25}
    - {shape: tube, points: [[0, 0, 0.03], [0, 0.4, 0.06], [0, 0.85, 0.04]], thickness: [0.06, 0.02], sides: 6, color: "#b4f06a"}  # midrib
  _nature_petals:  # Faces the viewer, one unit wide.
    - {size: [0.42, 0.5, 0.2], at: [0, 0.26, 0], turn: [15, 12, 0], copies: 5, spin: [0, 0, 72], sides: 10}
  _nature_pink:
    - {use: _nature_petals, color: "#ff5fa8"}
    - {size: 0.28, at: [0, 0, 0.1], sides: 8, color: "#ffe23d"}
  _nature_purple:
    - {use: _nature_petals, color: "#a657f2"}
    - {size: 0.28, at: [0, 0, 0.1], sides: 8, color: "#fff3b0"}
  _nature_orange:
    - {use: _nature_petals, color: "#ffa216"}
    - {size: 0.28, at: [0, 0, 0.1], sides: 8, color: "#e5352b"}
  _nature_white:
    - {use: _nature_petals, color: "#ffffff"}
    - {size: 0.32, at: [0, 0, 0.1], sides: 8, color: "#ffc21f"}
  _nature_tuft:
    - {use: _nature_leaf, size: [0.7, 1, 1], turn: [0, 0, 40], copies: 3, spin: [0, 0, -40], step: [0, 0, 0.03]}
  _nature_cherry:
    - {color: "#d40f2e", color_to: "#ff3348", gloss: 0.9}
    - {shape: tube, curved: true, points: [[0, 0.4, 0], [0.08, 0.8, 0], [0.35, 1.1, 0]], thickness: 0.16, sides: 6, color: "#3c9a2c"}

  # Fruit
  _nature_banana:  # Hangs from its stalk, which is at the origin.
    - {shape: tube, curved: true, points: [[0, -0.05, 0], [-0.01, -0.2, 0], [-0.09, -0.37, 0], [-0.25, -0.5, 0], [-0.44, -0.55, 0], [-0.61, -0.51, 0]], thickness: [0.07, 0.19, 0.245, 0.25, 0.21, 0.08], sides: 10, color: "#ffc20a", color_to: "#ffe62b", gloss: 0.45, glow: 0.15}
    - {shape: tube, points: [[0, -0.1, 0], [0, -0.03, 0], [-0.01, 0.04, 0]], thickness: [0.11, 0.07, 0.08], sides: 8, color: "#a8d426", color_to: "#58a524"}  # stalk
    - {size: 0.085, at: [-0.615, -0.508, 0], sides: 8, color: "#6b3a16"}  # tip
    - {size: [0.09, 0.05, 0.09], at: [-0.01, 0.04, 0], sides: 8, color: "#6b3a16"}
  banana:
    - {use: _nature_leaf, size: [1.1, 0.84, 0.6], turn: [-86, -80, 0], at: [-0.38, 0.03, 0.06]}
    - {use: _nature_banana, size: 0.95, turn: [-20, 0, -14], at: [0.36, 0.53, -0.1]}
  banana_bunch:
    - {use: _nature_leaf, size: [0.9, 0.62, 0.6], turn: [-84, -125, 0], at: [-0.02, 0.03, -0.04]}
    - {use: _nature_leaf, size: [0.9, 0.62, 0.6], turn: [-84, 115, 0], at: [0.08, 0.03, -0.02]}
    - {use: _nature_banana, size: 0.92, turn: [-8, 0, -36], at: [0.24, 0.7, -0.12]}
    - {use: _nature_banana, turn: [-14, 0, -9], at: [0.25, 0.69, -0.07]}
    - {use: _nature_banana, turn: [-22, 0, 18], at: [0.27, 0.7, -0.02]}
    - {shape: cylinder, size: [0.15, 0.17, 0.17], taper: 0.8, turn: [0, 0, -15], at: [0.26, 0.73, -0.06], color: "#76b827", color_to: "#4d9420"}  # crown
    - {size: [0.14, 0.06, 0.15], turn: [0, 0, -15], at: [0.282, 0.815, -0.06], color: "#6b3a16"}
  _nature_weave:  # One course of wicker.
    - {size: [0.25, 0.115, 0.11], at: [0, 0, 0.36], copies: 10, spin: [0, 36, 0], sides: 10, color: "#d1852c", color_to: "#ffcb6b", glow: 0.15}
    - {shape: box, size: [0.045, 0.13, 0.05], turn: [12, 18, 0], at: [0.118, 0, 0.362], copies: 10, spin: [0, 36, 0], color: "#a3521b"}  # stakes
  _nature_pineapple:
    - {size: [0.34, 0.44, 0.34], color: "#d9770b"}
    - {size: 0.115, at: [0, -0.04, 0.135], copies: 9, spin: [0, 40, 0], sides: 6, color: "#f59a0e", color_to: "#ffd32b"}
    - {size: 0.115, at: [0.045, 0.05, 0.123], copies: 9, spin: [0, 40, 0], sides: 6, color: "#f59a0e", color_to: "#ffd32b"}
    - {size: 0.105, at: [0, 0.135, 0.1], copies: 9, spin: [0, 40, 0], sides: 6, color: "#f59a0e", color_to: "#ffd32b"}
    - {shape: tube, curved: true, points: [[0, 0.17, 0], [0.06, 0.3, 0], [0.18, 0.35, 0]], thickness: [0.06, 0.1, 0.01], copies: 6, spin: [0, 60, 0], sides: 6, color: "#12863a", color_to: "#45c43a"}
    - {shape: tube, curved: true, points: [[0, 0.2, 0], [0, 0.36, 0.02], [0, 0.48, 0.09]], thickness: [0.06, 0.09, 0.01], copies: 3, spin: [0, 120, 0], sides: 6, color: "#12863a", color_to: "#74df40"}
  fruit_basket:
    - {shape: lathe, points: [[0.28, 0], [0.41, 0.34]], color: "#6e3812"}
    - {use: _nature_weave, size: [0.84, 1, 0.84], at: [0, 0.055, 0]}
    - {use: _nature_weave, size: [0.96, 1, 0.96], turn: [0, 18, 0], at: [0, 0.15, 0]}
    - {use: _nature_weave, size: [1.06, 1, 1.06], at: [0, 0.245, 0]}
    - {size: [0.21, 0.1, 0.11], turn: [0, 0, 24], at: [0, 0.345, 0.41], copies: 18, spin: [0, 20, 0], sides: 8, color: "#8f4816", color_to: "#cf8232"}  # plaited rim
    - {use: _nature_pineapple, size: 0.98, turn: [0, 0, 10], at: [-0.13, 0.56, -0.16]}
    - {use: _nature_banana, size: 0.62, turn: [-10, 0, -6], at: [0.38, 0.76, -0.14], copies: 2, step: [0.04, -0.06, 0.12]}
    - {size: [0.28, 0.26, 0.28], at: [-0.23, 0.46, 0.14], color: "#d9142e", color_to: "#ff4a3d", gloss: 0.7}  # apple
    - {use: _nature_leaf, size: 0.15, turn: [-20, 0, 45], at: [-0.23, 0.58, 0.16]}
    - {size: 0.25, at: [0.01, 0.43, 0.24], color: "#ff6f0a", color_to: "#ffa31f", gloss: 0.4}  # orange
    - {size: 0.05, at: [0.01, 0.545, 0.28], sides: 6, color: "#2f9a2c"}
    - {size: 0.12, at: [0.18, 0.45, 0.25], copies: 3, step: [0.085, 0, -0.03], sides: 10, color: "#9a3fe0", gloss: 0.7}  # grapes
    - {size: 0.12, at: [0.24, 0.42, 0.34], copies: 2, step: [0.09, 0, -0.04], sides: 10, color: "#862fd0", gloss: 0.7}
    - {size: 0.12, at: [0.3, 0.35, 0.39], sides: 10, color: "#9a3fe0", gloss: 0.7}
  _nature_tiki:
    - {shape: lathe, points: [[0.4, 0], [0.41, 0.07], [0.36, 0.12]], color: "#5f3015", color_to: "#84451c"}
    - {shape: lathe, curved: true, points: [[0.29, 0.1], [0.33, 0.35], [0.32, 0.7], [0.31, 0.93]], sides: 18, color: "#b85f1f", color_to: "#eb9c42"}
    - {shape: ring, size: 0.7, thickness: 0.13, at: [0, 0.92, 0], sides: 18, color: "#12b8b0"}  # headband
    - {size: 0.1, at: [0, 0.93, 0.335], copies: 9, spin: [0, 40, 0], sides: 8, color: "#ffd22e", gloss: 0.6}
    - {size: [0.28, 0.26, 0.14], at: [0.145, 0.69, 0.275], turn: [0, 24, 0], mirror: true, color: "#45200e"}  # eye sockets
    - {size: [0.19, 0.17, 0.12], at: [0.15, 0.695, 0.32], turn: [0, 24, 0], mirror: true, color: "#2effd0", glow: 1}
    - {size: 0.08, at: [0.15, 0.71, 0.365], mirror: true, sides: 8, color: "#ffffff", glow: 1}
    - {shape: cone, size: [0.2, 0.24, 0.17], at: [0, 0.63, 0.35], color: "#d97f2c", color_to: "#f0ab52"}  # nose
    - {shape: slab, curved: true, points: [[-0.28, 0.5], [0, 0.47], [0.28, 0.5], [0.24, 0.27], [0, 0.16], [-0.24, 0.27]], thickness: 0.16, round: 0.02, at: [0, 0, 0.26], color: "#e6352e", color_to: "#ff5a3c"}  # grin
    - {shape: slab, curved: true, points: [[-0.22, 0.44], [0, 0.42], [0.22, 0.44], [0.18, 0.29], [0, 0.215], [-0.18, 0.29]], thickness: 0.04, round: 0, at: [0, 0, 0.345], color: "#3a130c"}
    - {shape: box, size: [0.085, 0.08, 0.03], at: [-0.138, 0.39, 0.365], copies: 4, step: [0.092, 0, 0], color: "#fffaf0", glow: 0.6}  # teeth
    - {size: [0.2, 0.09, 0.04], at: [0, 0.265, 0.365], color: "#ff7d96"}  # tongue
    - {shape: box, size: [0.14, 0.3, 0.15], round: 0.06, at: [0.36, 0.64, 0.04], mirror: true, color: "#8f4717", color_to: "#c4762e"}  # ears
    - {shape: ring, size: 0.19, thickness: 0.3, turn: [80, 0, 0], at: [0.39, 0.46, 0.08], mirror: true, color: "#ffc61f", gloss: 0.7}
  _nature_plumes:
    - {use: _nature_leaf, size: 0.52, turn: [0, 0, 72], copies: 5, spin: [0, 0, -36]}
    - {size: [0.15, 0.4, 0.06], turn: [0, 0, 54], at: [-0.194, 0.141, 0.06], copies: 4, spin: [0, 0, -36], color: "#f02d2d", color_to: "#ffa51f"}
  tiki_totem:
    - {use: _nature_tiki, size: [1, 0.92, 1]}
    - {use: _nature_plumes, size: [1, 0.76, 1], turn: [-12, 0, 0], at: [0, 0.85, -0.02]}

  # Wood
  twig:
    - {shape: tube, curved: true, points: [[-0.33, 0.07, 0.14], [-0.1, 0.14, 0.06], [0.1, 0.17, 0.02], [0.34, 0.24, 0]], thickness: [0.19, 0.16, 0.12], sides: 10, color: "#85451b", color_to: "#b36a2c"}
    - {shape: tube, curved: true, points: [[-0.1, 0.14, 0.06], [-0.01, 0.27, 0], [0.02, 0.42, -0.05]], thickness: [0.13, 0.09], sides: 8, color: "#935020", color_to: "#b36a2c"}
    - {size: [0.06, 0.17, 0.17], turn: [0, 25, 10], at: [-0.33, 0.07, 0.14], color: "#f3c47c"}  # cut end
    - {size: 0.12, at: [0.34, 0.24, 0], color: "#b36a2c"}
    - {use: _nature_leaf, size: 0.34, turn: [-25, 0, 55], at: [0.02, 0.38, -0.02]}
    - {use: _nature_leaf, size: 0.32, turn: [-25, 0, -45], at: [0.02, 0.4, -0.04]}
  _nature_log:
    - {shape: cylinder, size: [0.42, 0.7, 0.42], turn: [90, 0, 0], at: [0, 0.21, 0], color: "#975020"}
    - {size: [0.09, 0.09, 0.66], at: [0.14, 0.34, 0], mirror: true, color: "#743a16"}  # bark ridges
    - {size: [0.08, 0.09, 0.6], at: [0.19, 0.19, 0.02], mirror: true, color: "#743a16"}
    - {shape: cylinder, size: [0.35, 0.72, 0.35], turn: [90, 0, 0], at: [0, 0.21, 0], color: "#ffd48c"}
    - {shape: ring, size: 0.25, thickness: 0.12, turn: [90, 0, 0], at: [0, 0.21, 0.36], color: "#cf8a3e"}  # growth ring
    - {size: [0.08, 0.08, 0.03], at: [0, 0.21, 0.36], color: "#cf8a3e"}
    - {shape: cylinder, size: [0.15, 0.18, 0.15], taper: 0.8, turn: [-20, 0, 0], at: [0, 0.46, -0.1], color: "#975020"}  # stub
    - {shape: cylinder, size: [0.09, 0.19, 0.09], turn: [-20, 0, 0], at: [0, 0.46, -0.1], color: "#ffd48c"}
  log:
    - {use: _nature_log, turn: [0, -45, 0]}
    - {use: _nature_leaf, size: 0.26, turn: [-20, 0, -55], at: [0.11, 0.46, -0.04]}
  _nature_planks:
    - {shape: box, size: [0.8, 0.1, 0.17], at: [0, 0.05, -0.185], copies: 3, step: [0.015, 0, 0.185], color: "#7f4017", color_to: "#c4762e"}
    - {shape: box, size: [0.8, 0.1, 0.17], at: [0.02, 0.16, -0.185], copies: 3, step: [-0.025, 0, 0.185], color: "#8f4b1b", color_to: "#d98b3a"}
    - {shape: box, size: [0.8, 0.1, 0.2], at: [-0.03, 0.27, -0.115], copies: 2, step: [0.06, 0, 0.23], color: "#9f571f", color_to: "#eda54e"}
    - {shape: tube, points: [[0.2, 0, 0.28], [0.2, 0.19, 0.28], [0.2, 0.32, 0.22], [0.2, 0.33, 0.15], [0.2, 0.33, -0.15], [0.2, 0.32, -0.22], [0.2, 0.19, -0.28], [0.2, 0, -0.28]], thickness: 0.06, sides: 8, mirror: true, color: "#14a8a8"}  # rope
  plank_stack:
    - {use: _nature_planks, size: [0.98, 1.15, 0.95], turn: [0, 33, 0]}
  _nature_crate_side:
    - {shape: box, size: [0.56, 0.15, 0.04], at: [0, 0.15, 0.27], copies: 3, step: [0, 0.165, 0], color: "#d98b3a", color_to: "#eeaa55"}
    - {shape: box, size: [0.62, 0.1, 0.07], at: [0, 0.05, 0.29], copies: 2, step: [0, 0.53, 0], color: "#a85a21"}
    - {shape: box, size: [0.1, 0.62, 0.1], at: [0.275, 0.315, 0.275], color: "#a85a21"}
    - {shape: box, size: [0.68, 0.1, 0.05], turn: [0, 0, 44], at: [0, 0.315, 0.295], color: "#b86828"}  # brace
    - {shape: box, size: [0.14, 0.13, 0.14], round: 0.03, at: [0.27, 0.065, 0.27], copies: 2, step: [0, 0.515, 0], color: "#6f8aa8", gloss: 0.6}  # iron corners
  crate:
    - {shape: box, size: [0.54, 0.56, 0.54], turn: [0, 38, 0], at: [0, 0.29, 0], color: "#5f3015"}
    - {use: _nature_crate_side, turn: [0, 38, 0], copies: 4, spin: [0, 90, 0]}
    - {shape: box, size: [0.54, 0.04, 0.16], turn: [0, 38, 0], at: [-0.108, 0.59, -0.138], copies: 3, step: [0.108, 0, 0.138], color: "#eeaa55"}
  _nature_strake:  # One plank of a hull, whose bow points at the viewer.
    - {shape: tube, curved: true, points: [[0, 0.05, 0.56], [0.17, 0.015, 0.33], [0.26, 0, 0], [0.24, 0, -0.28], [0.18, 0.01, -0.46]], thickness: 0.09, sides: 8, mirror: true}
    - {shape: box, size: [0.44, 0.09, 0.08], round: 0.035, at: [0, 0.01, -0.45]}
  _nature_deck:
    - {shape: slab, points: [[0, 0.54], [0.17, 0.32], [0.25, 0], [0.19, -0.45], [-0.19, -0.45], [-0.25, 0], [-0.17, 0.32]], thickness: 0.03, round: 0, turn: [90, 0, 0]}
  _nature_oar:
    - {shape: tube, points: [[0.08, 0.42, -0.04], [0.48, 0.2, -0.12]], thickness: 0.05, sides: 8, color: "#f0b563"}
    - {shape: box, size: [0.23, 0.04, 0.14], turn: [0, 11, -28], at: [0.52, 0.18, -0.128], color: "#ee4035"}
  _nature_rowing_boat:
    - {use: _nature_deck, size: 0.8, at: [0, 0.08, 0], color: "#743a16"}
    - {use: _nature_strake, size: [0.72, 1, 0.78], at: [0, 0.045, 0], color: "#85451b"}
    - {use: _nature_strake, size: [0.86, 1, 0.87], at: [0, 0.115, 0], color: "#a85a21"}
    - {use: _nature_strake, size: [0.95, 1, 0.94], at: [0, 0.185, 0], color: "#cf8232"}
    - {use: _nature_strake, at: [0, 0.255, 0], color: "#14b0c0"}
    - {shape: box, size: [0.42, 0.04, 0.13], at: [0, 0.24, 0.16], copies: 2, step: [0, 0, -0.38], color: "#f5be6c"}  # seats
    - {shape: tube, points: [[0, 0.02, 0.43], [0, 0.22, 0.54], [0, 0.39, 0.58]], thickness: 0.09, sides: 8, color: "#a85a21"}  # stem
    - {use: _nature_oar, mirror: true}
  rowing_boat:
    - {use: _nature_rowing_boat, size: [1, 1.15, 0.98], turn: [0, 55, 0], at: [-0.02, 0, 0]}
  _nature_hull:
    - {use: _nature_strake, size: [0.72, 1, 0.78], at: [0, 0.045, 0], color: "#85451b"}
    - {use: _nature_strake, size: [0.86, 1, 0.87], at: [0, 0.115, 0], color: "#1a6fd6"}
    - {use: _nature_strake, size: [0.95, 1, 0.94], at: [0, 0.185, 0], color: "#2a8cf0"}
    - {use: _nature_strake, at: [0, 0.255, 0], color: "#ffffff"}
    - {use: _nature_deck, at: [0, 0.255, 0], color: "#cf8232"}
  _nature_rig:
    - {shape: cylinder, size: [0.06, 0.98, 0.06], at: [0.06, 0.74, 0], color: "#85451b"}
    - {shape: tube, points: [[0.06, 0.42, 0], [-0.47, 0.42, 0]], thickness: 0.05, sides: 8, color: "#85451b"}  # boom
    - {shape: slab, points: [[0.03, 0.45], [0.03, 0.63], [-0.39, 0.63], [-0.46, 0.45]], thickness: 0.04, round: 0, color: "#f5303f", glow: 0.3}  # mainsail, in three stripes
    - {shape: slab, points: [[0.03, 0.63], [0.03, 0.82], [-0.28, 0.82], [-0.39, 0.63]], thickness: 0.04, round: 0, color: "#ffffff", glow: 0.7}
    - {shape: slab, points: [[0.03, 0.82], [0.03, 1.11], [-0.13, 0.98], [-0.28, 0.82]], thickness: 0.04, round: 0, color: "#f5303f", glow: 0.3}
    - {shape: slab, points: [[0.11, 0.42], [0.52, 0.4], [0.36, 0.74], [0.11, 1.04]], thickness: 0.02, round: 0.05, color: "#ffffff", glow: 0.6}  # jib
    - {shape: tube, points: [[0.09, 1.06, 0], [0.36, 0.74, 0], [0.53, 0.4, 0], [0.52, 0.3, 0]], thickness: 0.045, sides: 6, color: "#1a6fd6"}  # forestay
    - {shape: slab, points: [[0.08, 1.09], [0.32, 1.16], [0.08, 1.23]], thickness: 0.02, color: "#14b0c0"}  # pennant
  sailboat:
    - {use: _nature_hull, turn: [0, 70, 0], at: [-0.03, 0, 0]}
    - {use: _nature_rig, turn: [0, -16, 0]}
    - {shape: ring, size: 0.21, thickness: 0.32, turn: [90, -20, 0], at: [-0.14, 0.19, 0.3], color: "#ff6a1f"}  # lifebuoy

  # Shells
  _nature_scallop:  # Upright, with its hinge at the origin.
    - {shape: lathe, curved: true, points: [[0.025, 0], [0.06, 0.3], [0.085, 0.52], [0.06, 0.6], [0, 0.625]], sides: 10, turn: [0, 0, 45], copies: 7, spin: [0, 0, -15], color: "#ffd9c2", color_to: "#ff4778", gloss: 0.4, glow: 0.15}
    - {shape: box, size: [0.3, 0.12, 0.09], round: 0.04, at: [0, 0.04, 0], color: "#ff7d8c"}
  seashell:
    - {use: _nature_scallop, size: [0.86, 1, 1.2], turn: [-42, 0, -8], at: [-0.03, 0.05, 0.2]}
  _nature_conch:  # Its spire points up, and its lip flares to the right like a wing.
    - {shape: lathe, curved: true, points: [[0.02, -0.56], [0.07, -0.36], [0.17, -0.12], [0.23, 0.08], [0.15, 0.17]], color: "#e0571f", color_to: "#ffa347", gloss: 0.45}
    - {size: [0.35, 0.18, 0.35], at: [0, 0.21, 0], color: "#c9481a", color_to: "#ffe9cc", gloss: 0.45}
    - {size: [0.24, 0.16, 0.24], at: [0, 0.33, 0], color: "#c9481a", color_to: "#ffe9cc", gloss: 0.45}
    - {shape: cone, size: [0.16, 0.24, 0.16], at: [0, 0.49, 0], color: "#e0571f", color_to: "#ffa347"}
    - {shape: cone, size: [0.13, 0.2, 0.13], turn: [0, 0, 62], at: [-0.27, 0.13, 0], copies: 2, spin: [0, 52, 0], sides: 8, color: "#e8651f", color_to: "#ffe9cc"}  # spines
    - {shape: slab, curved: true, points: [[0.02, -0.52], [0.17, -0.36], [0.36, -0.16], [0.42, 0.06], [0.37, 0.27], [0.2, 0.13], [0.06, 0.02], [0.02, -0.24]], thickness: 0.05, round: 0.03, at: [0, 0, 0.17], color: "#ff7fa3", color_to: "#ffc2cf", gloss: 0.6, glow: 0.2}  # lip
    - {size: [0.17, 0.46, 0.06], turn: [0, 0, -15], at: [0.14, -0.14, 0.22], color: "#a81c52", color_to: "#e83a72", gloss: 0.2}  # mouth
  conch:
    - {use: _nature_conch, size: 0.98, turn: [-28, 0, 52], at: [0, 0.32, 0.02]}
  _nature_valve:
    - {shape: lathe, curved: true, points: [[0.03, 0], [0.07, 0.3], [0.1, 0.53], [0.07, 0.62], [0, 0.65]], sides: 10, turn: [0, 0, 48], copies: 7, spin: [0, 0, -16], color: "#6a38c9", color_to: "#b07af5", gloss: 0.45}
    - {size: [0.68, 0.46, 0.14], at: [0, 0.29, 0.06], color: "#e0488f", color_to: "#ffa3cf", gloss: 0.3}  # lining
  pearl_clam:
    - {use: _nature_valve, size: [0.84, 1, 1], turn: [-90, 180, 0], at: [0, 0.1, -0.22]}
    - {use: _nature_valve, size: [0.84, 0.98, 1], turn: [-12, 0, 0], at: [0, 0.12, -0.22]}
    - {size: 0.32, at: [0, 0.35, 0.12], sides: 18, color: "#d5e6ff", color_to: "#ffffff", gloss: 1, glow: 0.3}
  _nature_string:
    - {size: 0.135, at: [0, 0, 0.32], copies: 15, spin: [0, 24, 0], sides: 12, color: "#dcd5ff", color_to: "#ffffff", gloss: 1, glow: 0.2}
    - {shape: ring, size: [0.27, 0.27, 0.3], thickness: 0.24, at: [0, 0.06, 0.4], color: "#ffbf1a", gloss: 0.8}
    - {size: [0.19, 0.13, 0.22], at: [0, 0.08, 0.4], sides: 8, smooth: false, color: "#ff2f6d", gloss: 0.9, glow: 0.2}  # pendant
  _nature_cushion:
    - {shape: box, size: [0.88, 0.18, 0.86], round: 0.09, color: "#0a4f9c", color_to: "#1279c4"}
    - {size: 0.12, at: [0.42, 0, 0.41], copies: 4, spin: [0, 90, 0], color: "#ffbf1a", gloss: 0.7}  # tassels
    - {use: _nature_string, size: [1.06, 1, 1], at: [0, 0.14, 0]}
  pearl_necklace:
    - {use: _nature_cushion, size: [0.95, 0.95, 0.88], turn: [22, -12, 0], at: [0, 0.23, 0]}
  shell_crown:
    - {shape: lathe, points: [[0.37, 0.03], [0.41, 0.3]], sides: 20, color: "#e8920c", color_to: "#ffd52e", gloss: 0.7}
    - {size: [0.74, 0.5, 0.74], at: [0, 0.3, 0], color: "#0a4f9c", color_to: "#128fd0"}  # cap
    - {shape: ring, size: 0.88, thickness: 0.12, at: [0, 0.055, 0], sides: 20, color: "#ffbf1a", gloss: 0.8}
    - {shape: ring, size: 0.9, thickness: 0.08, at: [0, 0.3, 0], sides: 20, color: "#ffd52e", gloss: 0.8}
    - {size: 0.105, at: [0, 0.18, 0.4], copies: 14, spin: [0, 25.71, 0], sides: 10, color: "#ffffff", gloss: 1, glow: 0.2}
    - {shape: cone, size: [0.25, 0.42, 0.14], turn: [12, 60, 0], at: [0.36, 0.5, 0.208], copies: 5, spin: [0, 60, 0], color: "#f5a70f", color_to: "#ffe34d", gloss: 0.7}  # points
    - {size: 0.14, at: [0.4, 0.72, 0.23], copies: 5, spin: [0, 60, 0], sides: 12, color: "#e6d5ff", color_to: "#ffffff", gloss: 1}
    - {use: _nature_scallop, size: [0.7, 0.92, 0.8], turn: [-4, 0, 0], at: [0, 0.27, 0.44]}
    - {size: [0.2, 0.22, 0.12], at: [0, 0.23, 0.48], sides: 8, smooth: false, color: "#19e0d0", gloss: 0.9, glow: 0.3}  # gem

  # Flowers
  _nature_sprout:
    - {shape: lathe, curved: true, points: [[0.28, 0], [0.21, 0.09], [0, 0.15]], color: "#63341a", color_to: "#955628"}
    - {size: [0.11, 0.08, 0.1], at: [0.1, 0.04, 0.23], copies: 5, spin: [0, 77, 0], sides: 8, color: "#7c4520"}  # clods
    - {shape: tube, curved: true, points: [[0, 0.1, 0], [-0.025, 0.26, 0], [0, 0.42, 0]], thickness: [0.09, 0.07], sides: 8, color: "#3fae30", color_to: "#7fdc3c"}
    - {use: _nature_leaf, size: [0.48, 0.42, 0.5], turn: [-25, 0, -55], at: [-0.01, 0.38, 0]}
    - {use: _nature_leaf, size: [0.42, 0.37, 0.5], turn: [-25, 0, 62], at: [0, 0.37, 0]}
  sprout:
    - {use: _nature_sprout, size: 1.15}
  _nature_hibiscus:  # Faces the viewer, one unit wide.
    - {shape: slab, curved: true, points: [[0, 0], [0.16, 0.14], [0.24, 0.34], [0.14, 0.48], [0, 0.5], [-0.14, 0.48], [-0.24, 0.34], [-0.16, 0.14]], thickness: 0.02, round: 0.03, turn: [16, 14, 0], copies: 5, spin: [0, 0, 72], color: "#d10f38", color_to: "#ff5566", gloss: 0.25}
    - {size: [0.11, 0.22, 0.08], at: [0, 0.09, 0.06], turn: [16, 0, 0], copies: 5, spin: [0, 0, 72], sides: 8, color: "#8f0a35"}  # throat
    - {shape: tube, curved: true, points: [[0, 0, 0.04], [0.04, 0.05, 0.22], [0.15, 0.17, 0.36]], thickness: 0.06, sides: 6, color: "#ffe9a0"}  # pistil
    - {size: 0.085, at: [0.11, 0.21, 0.38], copies: 2, step: [0.08, -0.06, 0], sides: 8, color: "#ffd21f", glow: 0.4}
    - {size: 0.085, at: [0.19, 0.23, 0.39], sides: 8, color: "#ffd21f", glow: 0.4}
  hibiscus:
    - {use: _nature_leaf, size: 0.5, turn: [-55, 0, 115], at: [0, 0.22, -0.06], mirror: true}
    - {use: _nature_leaf, size: 0.46, turn: [-42, 0, -38], at: [0, 0.27, -0.08]}
    - {use: _nature_hibiscus, size: 0.68, turn: [-42, 0, 0], at: [0, 0.28, 0.02]}
  flower_pot:
    - {shape: lathe, points: [[0.19, 0], [0.27, 0.32]], sides: 18, color: "#c2461c", color_to: "#ea7034"}
    - {shape: lathe, points: [[0.29, 0.28], [0.31, 0.3], [0.31, 0.39], [0.26, 0.4], [0.25, 0.36]], sides: 18, color: "#f5803f"}
    - {shape: lathe, points: [[0.222, 0.1], [0.24, 0.17]], sides: 18, color: "#14b8b8"}  # glazed band
    - {size: [0.52, 0.08, 0.52], at: [0, 0.36, 0], color: "#4f2a14"}
    - {shape: tube, points: [[0, 0.36, 0], [0, 0.8, -0.04]], thickness: 0.06, sides: 6, color: "#2c9e33"}
    - {use: _nature_leaf, size: 0.44, turn: [-15, 0, 74], at: [0, 0.41, 0.06], mirror: true}
    - {use: _nature_leaf, size: 0.5, turn: [-15, 0, 35], at: [0, 0.42, -0.06], mirror: true}
    - {use: _nature_hibiscus, size: 0.44, turn: [-30, 0, 0], at: [0, 0.82, 0]}
    - {use: _nature_pink, size: 0.3, turn: [-30, -20, 10], at: [-0.21, 0.61, 0.13]}
    - {use: _nature_orange, size: 0.3, turn: [-30, 20, -10], at: [0.21, 0.6, 0.13]}
  _nature_bouquet:
    - {shape: lathe, points: [[0.17, 0], [0.08, 0.2], [0.34, 0.62]], sides: 9, smooth: false, color: "#0f96c9", color_to: "#5cdcf0"}  # paper
    - {size: [0.62, 0.4, 0.56], at: [0, 0.68, 0], color: "#168a3a"}
    - {use: _nature_leaf, size: 0.5, turn: [-10, 0, 72], at: [0, 0.62, 0], mirror: true}
    - {use: _nature_leaf, size: 0.52, turn: [-10, 0, 32], at: [0, 0.68, -0.06], mirror: true}
    - {use: _nature_purple, size: 0.33, turn: [-35, -25, 0], at: [-0.26, 0.82, 0.12]}
    - {use: _nature_orange, size: 0.33, turn: [-35, 25, 0], at: [0.26, 0.82, 0.12]}
    - {use: _nature_pink, size: 0.34, turn: [-45, 0, 0], at: [0, 0.99, -0.04]}
    - {use: _nature_white, size: 0.28, turn: [-15, 15, 0], at: [0.18, 0.62, 0.3]}
    - {use: _nature_pink, size: 0.28, turn: [-15, -15, 20], at: [-0.18, 0.62, 0.3]}
    - {use: _nature_hibiscus, size: 0.36, turn: [-30, 0, 0], at: [0, 0.81, 0.26]}
    - {size: [0.22, 0.14, 0.09], turn: [0, 0, 20], at: [0.12, 0.26, 0.14], mirror: true, color: "#f52f63", gloss: 0.5}  # bow
    - {size: [0.08, 0.2, 0.05], turn: [-20, 0, 28], at: [0.07, 0.13, 0.17], mirror: true, color: "#d91e52"}
    - {size: 0.1, at: [0, 0.23, 0.18], color: "#ff5c85"}
  bouquet:
    - {use: _nature_bouquet, size: [1.12, 1.02, 1.05], turn: [-4, 0, -10], at: [-0.1, 0.02, 0.04]}
  _nature_garland:  # Upright, about the origin.
    - {shape: ring, size: 0.86, thickness: 0.14, turn: [90, 0, 0], at: [0, 0, -0.05], color: "#168a3a"}
    - {use: _nature_leaf, size: 0.24, turn: [0, 0, -25], at: [0.07, 0.34, -0.03], copies: 12, spin: [0, 0, 30]}
    - {use: _nature_pink, size: 0.33, at: [0, 0.37, 0.05], copies: 3, spin: [0, 0, 120]}
    - {use: _nature_white, size: 0.29, at: [0.185, 0.32, 0.02], copies: 3, spin: [0, 0, 120]}
    - {use: _nature_purple, size: 0.33, at: [0.32, 0.185, 0.05], copies: 3, spin: [0, 0, 120]}
    - {use: _nature_orange, size: 0.29, at: [0.37, 0, 0.02], copies: 3, spin: [0, 0, 120]}
    - {use: _nature_hibiscus, size: 0.44, at: [0, -0.35, 0.12]}
  lei:
    - {use: _nature_garland, size: 0.93, turn: [-48, 0, 0], at: [0, 0.37, 0]}

  # Stone
  _nature_rock:
    - {sides: 7, smooth: false, turn: [14, 20, 10], color: "#6c7a96", color_to: "#b4c0d4"}
  _nature_pebble:
    - {size: [0.56, 0.34, 0.44], turn: [0, 20, 6], at: [-0.04, 0.16, 0], sides: 12, color: "#63728f", color_to: "#b4c2d8", gloss: 0.4}
    - {size: [0.21, 0.14, 0.18], at: [0.24, 0.07, 0.18], sides: 10, color: "#566380", color_to: "#98a8c4", gloss: 0.4}
    - {use: _nature_tuft, size: 0.22, at: [-0.24, 0, 0.2]}
  pebble:
    - {use: _nature_pebble, size: 1.08}
  _nature_rock_pile:
    - {use: _nature_rock, size: [0.48, 0.4, 0.46], at: [-0.19, 0.18, 0.02]}
    - {use: _nature_rock, size: [0.44, 0.38, 0.44], turn: [0, 70, 0], at: [0.21, 0.17, -0.02]}
    - {use: _nature_rock, size: [0.42, 0.38, 0.4], turn: [0, 150, 0], at: [0, 0.45, -0.06]}
    - {use: _nature_rock, size: [0.3, 0.24, 0.28], turn: [0, 220, 0], at: [0.05, 0.11, 0.25]}
    - {use: _nature_tuft, size: 0.22, at: [-0.22, 0, 0.27]}
  rock_pile:
    - {use: _nature_rock_pile, size: 1.08}
  _nature_bricks:
    - {shape: box, size: [0.7, 0.14, 0.28], at: [0, 0.08, 0], color: "#f5e6d0"}  # mortar
    - {shape: box, size: [0.26, 0.17, 0.32], round: 0.03, at: [-0.28, 0.085, 0], copies: 3, step: [0.28, 0, 0], color: "#a83a24", color_to: "#d95b35"}
    - {shape: box, size: [0.52, 0.19, 0.3], at: [0, 0.25, 0], color: "#f5e6d0"}
    - {shape: box, size: [0.24, 0.08, 0.3], at: [0, 0.38, 0], color: "#f5e6d0"}
    - {shape: box, size: [0.26, 0.17, 0.32], round: 0.03, at: [-0.14, 0.28, 0], copies: 2, step: [0.28, 0, 0], color: "#b84228", color_to: "#e86a3c"}
    - {shape: box, size: [0.26, 0.17, 0.32], round: 0.03, at: [0, 0.475, 0], color: "#c44a2b", color_to: "#f57c48"}
  bricks:
    - {use: _nature_bricks, size: [1.08, 1.2, 1.08], turn: [0, -30, 0]}
  stone_pillar:
    - {shape: box, size: [0.6, 0.13, 0.6], round: 0.03, turn: [0, 38, 0], at: [0, 0.065, 0], color: "#5d6b88", color_to: "#8d9cb8"}
    - {shape: ring, size: 0.52, thickness: 0.18, at: [0, 0.17, 0], copies: 2, step: [0, 0.64, 0], color: "#a8b6ce"}
    - {shape: cylinder, size: [0.32, 0.7, 0.32], at: [0, 0.5, 0], color: "#5d6b88"}
    - {shape: cylinder, size: [0.1, 0.66, 0.1], at: [0, 0.5, 0.155], copies: 10, spin: [0, 36, 0], sides: 8, color: "#98a8c4", color_to: "#cdd7e8"}  # fluting
    - {shape: box, size: [0.5, 0.12, 0.5], round: 0.03, turn: [0, 38, 0], at: [0, 0.9, 0], color: "#7785a3", color_to: "#b4c2d8"}
    - {shape: tube, curved: true, points: [[-0.26, 0.13, 0.15], [-0.1, 0.28, 0.22], [0.1, 0.42, 0.2], [0.22, 0.55, 0.03], [0.15, 0.66, -0.15]], thickness: 0.05, sides: 6, color: "#239a36"}  # vine
    - {use: _nature_leaf, size: 0.19, turn: [0, 0, 25], at: [-0.12, 0.27, 0.25], copies: 2, step: [0.2, 0.14, 0]}
    - {use: _nature_leaf, size: 0.2, turn: [0, 0, -65], at: [0.19, 0.5, 0.12]}
  _nature_lantern:
    - {shape: box, size: [0.58, 0.11, 0.58], round: 0.03, at: [0, 0.055, 0], color: "#5d6b88", color_to: "#8d9cb8"}
    - {shape: lathe, curved: true, points: [[0.22, 0.1], [0.14, 0.2], [0.19, 0.32]], color: "#8d9cb8"}
    - {shape: box, size: [0.5, 0.08, 0.5], round: 0.03, at: [0, 0.34, 0], color: "#7785a3", color_to: "#b4c2d8"}
    - {shape: box, size: [0.34, 0.4, 0.34], at: [0, 0.57, 0], color: "#ffd92e", color_to: "#ff7a0a", glow: 1}  # flame
    - {shape: box, size: [0.08, 0.42, 0.08], at: [0.165, 0.58, 0.165], copies: 4, spin: [0, 90, 0], color: "#7785a3"}
    - {shape: lathe, points: [[0.43, 0.78], [0.46, 0.84], [0.26, 0.9], [0.08, 1.05]], sides: 4, smooth: false, color: "#5d6b88", color_to: "#b4c2d8"}  # roof
    - {size: 0.1, at: [0.31, 0.85, 0.31], copies: 4, spin: [0, 90, 0], color: "#98a8c4"}
    - {size: [0.16, 0.18, 0.16], at: [0, 1.11, 0], color: "#19b8a8", gloss: 0.6}
  stone_lantern:
    - {use: _nature_lantern, turn: [0, 30, 0]}
    - {use: _nature_tuft, size: 0.24, at: [0.33, 0, 0.22]}
  _nature_moai:
    - {shape: box, size: [0.68, 0.26, 0.46], round: 0.12, at: [0, 0.16, -0.03], color: "#5d6b88", color_to: "#8291ad"}  # shoulders
    - {shape: box, size: [0.5, 0.86, 0.42], round: 0.09, at: [0, 0.66, 0], color: "#7483a1", color_to: "#b4c2d8"}
    - {shape: box, size: [0.52, 0.3, 0.3], round: 0.08, at: [0, 0.35, 0.13], color: "#7d8caa", color_to: "#98a8c4"}  # jaw
    - {shape: box, size: [0.52, 0.1, 0.14], round: 0.04, at: [0, 0.94, 0.21], color: "#b4c2d8"}  # brow
    - {shape: box, size: [0.17, 0.17, 0.04], at: [0.135, 0.81, 0.2], mirror: true, color: "#39425c"}  # eye sockets
    - {size: [0.13, 0.08, 0.04], at: [0.14, 0.79, 0.22], mirror: true, color: "#ffffff", glow: 0.5}
    - {size: [0.075, 0.08, 0.03], at: [0.145, 0.79, 0.237], mirror: true, color: "#1c2133"}
    - {shape: cylinder, sides: 4, taper: 0.45, size: [0.27, 0.34, 0.2], turn: [-14, 0, 0], at: [0, 0.75, 0.27], color: "#a8b6ce", color_to: "#c2cee0"}  # nose
    - {shape: box, size: [0.32, 0.055, 0.09], round: 0.03, at: [0, 0.46, 0.29], copies: 2, step: [0, -0.09, 0], color: "#b4c2d8"}  # lips
    - {shape: box, size: [0.3, 0.04, 0.07], at: [0, 0.41, 0.29], color: "#39425c"}
    - {shape: box, size: [0.09, 0.42, 0.13], round: 0.04, at: [0.28, 0.72, 0], mirror: true, color: "#8291ad"}  # ears
  stone_head:
    - {shape: lathe, curved: true, points: [[0.5, 0], [0.44, 0.07], [0, 0.1]], size: [1, 1, 0.85], color: "#2c9e33", color_to: "#6fd13c"}
    - {use: _nature_moai, size: [1.14, 1.06, 1.05], turn: [-7, -20, 0], at: [0, 0.02, 0.02]}
    - {use: _nature_tuft, size: 0.28, at: [0.33, 0.04, 0.22], mirror: true}
    - {use: _nature_hibiscus, size: 0.3, turn: [-25, 15, 0], at: [0.26, 1.06, 0.2]}

  # Coconuts
  _nature_coconut:
    - {use: _nature_leaf, size: 0.38, turn: [-70, 0, 112], at: [0.04, 0.07, 0.06]}
    - {use: _nature_leaf, size: 0.37, turn: [-70, 0, -120], at: [0, 0.09, 0.04]}
    - {size: [0.52, 0.54, 0.52], at: [0, 0.27, 0], sides: 16, color: "#5f3015", color_to: "#ab642c"}
    - {size: [0.08, 0.08, 0.04], turn: [-42, 0, 0], at: [-0.02, 0.445, 0.19], sides: 8, color: "#30150a"}  # eyes
    - {size: [0.08, 0.08, 0.04], turn: [-42, 30, 0], at: [0.1, 0.445, 0.162], sides: 8, color: "#30150a"}
    - {size: [0.08, 0.08, 0.04], turn: [-20, 14, 0], at: [0.06, 0.355, 0.232], sides: 8, color: "#30150a"}
    - {shape: cone, size: [0.07, 0.12, 0.07], turn: [0, 0, -30], at: [0.04, 0.56, 0], copies: 3, spin: [0, 120, 0], sides: 6, color: "#b8742f"}  # fibres
  coconut:
    - {use: _nature_coconut, size: 1.2}
  _nature_half:
    - {shape: lathe, curved: true, points: [[0.08, 0], [0.24, 0.08], [0.33, 0.22], [0.35, 0.36], [0.3, 0.36], [0.26, 0.2], [0.1, 0.1]], sides: 18, color: "#5f3015", color_to: "#9c5826"}
    - {shape: lathe, points: [[0.3, 0.34], [0.3, 0.385], [0.23, 0.385], [0.2, 0.28]], sides: 18, color: "#e0e8f0", color_to: "#ffffff", glow: 0.25}  # flesh
  _nature_coconut_half:
    - {use: _nature_leaf, size: 0.45, turn: [-72, 0, 115], at: [0, 0.07, 0.04], mirror: true}
    - {use: _nature_half, turn: [18, 0, 12], at: [0.03, 0.02, -0.06]}
    - {size: [0.45, 0.03, 0.45], turn: [18, 0, 12], at: [-0.038, 0.325, 0.039], color: "#9fdcf0", gloss: 0.6}  # milk
  coconut_half:
    - {use: _nature_coconut_half, size: 1.08}
  _nature_parasol:
    - {shape: cylinder, size: [0.035, 0.5, 0.035], at: [0, 0.25, 0], sides: 6, color: "#c47c30"}
    - {shape: cone, size: [0.5, 0.15, 0.5], at: [0, 0.5, 0], sides: 8, smooth: false, color: "#ff3d8b", color_to: "#ff8fbd"}
    - {shape: tube, points: [[0, 0.575, 0], [0.096, 0.428, 0.231]], thickness: 0.028, sides: 5, copies: 8, spin: [0, 45, 0], color: "#ffe23d"}  # ribs
  _nature_coconut_drink:
    - {shape: lathe, curved: true, points: [[0.12, 0], [0.28, 0.1], [0.33, 0.28], [0.27, 0.48]], sides: 18, color: "#5f3015", color_to: "#ab642c"}
    - {shape: ring, size: 0.54, thickness: 0.14, at: [0, 0.485, 0], sides: 18, color: "#ffffff", glow: 0.25}
    - {size: [0.44, 0.04, 0.44], at: [0, 0.49, 0], color: "#ffb02e", gloss: 0.5}  # juice
    - {shape: tube, points: [[0.06, 0.48, 0], [0.14, 0.8, 0], [0.18, 0.86, 0], [0.36, 0.9, 0]], thickness: 0.07, sides: 8, color: "#12b8d6", gloss: 0.5}  # straw
    - {use: _nature_parasol, size: 0.88, turn: [-8, 0, 26], at: [-0.03, 0.42, -0.04]}
    - {use: _nature_leaf, size: 0.26, turn: [-15, 0, -110], at: [0.2, 0.4, 0.24]}
    - {use: _nature_hibiscus, size: 0.3, turn: [-20, 25, 0], at: [0.19, 0.4, 0.27]}
  coconut_drink:
    - {use: _nature_coconut_drink, size: 1.15}
  sundae:
    - {shape: lathe, curved: true, points: [[0.24, 0], [0.2, 0.04], [0.07, 0.1], [0.08, 0.2], [0.28, 0.32], [0.37, 0.5]], sides: 18, color: "#0f8fd0", color_to: "#62dcf5", gloss: 0.8}
    - {size: [0.19, 0.08, 0.12], at: [0, 0.5, 0.35], copies: 12, spin: [0, 30, 0], sides: 8, color: "#8fecff", gloss: 0.7}  # frilled rim
    - {size: 0.38, at: [-0.17, 0.6, 0.09], color: "#f5488c", color_to: "#ff96bd"}
    - {size: 0.38, at: [0.17, 0.6, 0.09], color: "#5f3015", color_to: "#9c5826"}
    - {size: 0.38, at: [0, 0.76, -0.06], color: "#4fcf7f", color_to: "#9cf0b0"}
    - {size: [0.28, 0.12, 0.28], at: [0, 0.92, -0.04], color: "#ffffff", glow: 0.2}  # cream
    - {size: [0.19, 0.11, 0.19], at: [0, 0.985, -0.04], color: "#ffffff", glow: 0.2}
    - {use: _nature_cherry, size: 0.15, at: [0, 1.08, -0.03]}
    - {shape: cylinder, size: [0.09, 0.46, 0.09], turn: [0, 0, -30], at: [0.3, 0.83, -0.08], color: "#d9842a"}  # wafer roll
    - {shape: cylinder, size: [0.1, 0.04, 0.1], turn: [0, 0, -30], at: [0.3, 0.83, -0.08], copies: 3, step: [0.05, 0.087, 0], color: "#6b3a16"}
    - {use: _nature_leaf, size: 0.28, turn: [-10, 0, 50], at: [-0.2, 0.73, -0.03]}
  layer_cake:
    - {shape: lathe, points: [[0.42, 0], [0.52, 0.05], [0.5, 0.07]], sides: 24, color: "#12aac4", gloss: 0.6}  # plate
    - {shape: cylinder, size: [0.86, 0.28, 0.86], at: [0, 0.2, 0], sides: 24, color: "#5f3015", color_to: "#935022"}
    - {shape: cylinder, size: [0.88, 0.04, 0.88], at: [0, 0.34, 0], sides: 24, color: "#ffffff"}
    - {size: [0.17, 0.15, 0.09], at: [0, 0.295, 0.405], copies: 16, spin: [0, 22.5, 0], sides: 8, color: "#ffffff"}  # icing
    - {shape: cylinder, size: [0.6, 0.26, 0.6], at: [0, 0.48, 0], sides: 20, color: "#f03c84", color_to: "#ff7fb0"}
    - {shape: cylinder, size: [0.62, 0.04, 0.62], at: [0, 0.62, 0], sides: 20, color: "#ffffff"}
    - {size: [0.15, 0.12, 0.08], at: [0, 0.585, 0.283], copies: 12, spin: [0, 30, 0], sides: 8, color: "#ffffff"}
    - {shape: cylinder, size: [0.37, 0.22, 0.37], at: [0, 0.74, 0], sides: 18, color: "#ffb014", color_to: "#ffdc33", glow: 0.3}
    - {size: [0.41, 0.11, 0.41], at: [0, 0.85, 0], color: "#ffffff"}
    - {size: 0.1, at: [0, 0.395, 0.365], copies: 9, spin: [0, 40, 0], sides: 10, color: "#e81e3a", gloss: 0.8}  # berries
    - {use: _nature_leaf, size: 0.26, turn: [-25, 0, 60], at: [0, 0.9, 0], mirror: true}
    - {use: _nature_cherry, size: 0.19, at: [0, 0.98, 0.03]}
