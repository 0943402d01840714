# Board items that give or do something: producers, chests, flotsam, energy, axes, picks and fire.
models:
  # Shared pieces
  _producer_base:  # Things stand on it at y = 0.08.
    - {shape: cylinder, size: [0.96, 0.06, 0.96], at: [0, 0.03, 0], sides: 28, color: "#067f8c"}
    - {shape: cylinder, size: [0.88, 0.08, 0.88], at: [0, 0.04, 0], sides: 28, color: "#d8f7e6"}
    - {shape: ring, thickness: 0.09, at: [0, 0.07, 0], sides: 28, color: "#08a8ae", color_to: "#22dcd0", gloss: 0.6, glow: 0.15}
  _producer_lawn:
    - {use: _producer_base}
    - {size: [0.84, 0.08, 0.84], at: [0, 0.08, 0], sides: 20, color: "#8fdc48"}

  # Banana producers
  _banana_leaf:  # Arches from the origin to the right, one unit long.
    - {shape: tube, curved: true, points: [[0, 0, 0], [0.2, 0.3, 0], [0.5, 0.45, 0], [0.8, 0.39, 0], [1, 0.18, 0]], thickness: [0.02, 0.07, 0.105, 0.11, 0.09, 0.01], sides: 8, size: [1, 1, 4.4], color: "#128f3a", color_to: "#5cd63a", gloss: 0.3}
    - {shape: tube, curved: true, points: [[0, 0.02, 0], [0.18, 0.335, 0], [0.5, 0.5, 0], [0.81, 0.435, 0], [0.98, 0.23, 0]], thickness: [0.06, 0.025], sides: 6, color: "#c2f56e"}  # midrib
  _banana_hand:  # Three bananas that hang from the origin.
    - {use: _nature_banana, turn: [-8, 0, -14], at: [0, 0, -0.06], copies: 3, spin: [0, 0, 27], step: [0, 0, 0.06]}
  _banana_trunk:  # One unit tall.
    - {shape: cylinder, size: [0.2, 0.26, 0.2], taper: 1.25, at: [0, 0.13, 0], copies: 4, step: [0, 0.25, 0], sides: 10, color: "#85501e", color_to: "#cf963e"}
  _banana_crown:
    - {use: _banana_leaf, copies: 4, spin: [0, 60, 0]}
    - {use: _banana_leaf, size: 0.85, turn: [40, 10, 36], mirror: true}
  banana_shoot:
    - {use: _producer_lawn}
    - {size: [0.44, 0.18, 0.4], at: [0, 0.11, 0], color: "#63341a", color_to: "#955628"}
    - {shape: cylinder, size: [0.16, 0.3, 0.16], taper: 0.6, at: [0, 0.3, 0], color: "#b5c93a", color_to: "#58c030"}
    - {use: _banana_leaf, size: 0.38, turn: [35, 0, 18], at: [0, 0.4, 0], mirror: true}
    - {use: _nature_leaf, size: [0.26, 0.34, 0.4], turn: [-10, 0, 0], at: [0, 0.42, 0]}
    - {use: _nature_banana, size: 0.5, turn: [-15, 0, -8], at: [0.18, 0.42, 0.2]}
  banana_plant:
    - {use: _producer_lawn}
    - {size: [0.42, 0.16, 0.4], at: [0, 0.11, 0], color: "#63341a", color_to: "#955628"}
    - {shape: cylinder, size: [0.19, 0.44, 0.19], taper: 0.65, at: [0, 0.36, 0], color: "#9cb32e", color_to: "#3fae30"}
    - {use: _banana_leaf, size: 0.47, turn: [30, 0, 0], at: [0, 0.44, -0.02], mirror: true}
    - {use: _nature_leaf, size: [0.46, 0.52, 0.5], turn: [-12, 0, 34], at: [0, 0.5, -0.04], copies: 2, spin: [0, 180, 0]}
    - {use: _nature_leaf, size: [0.44, 0.5, 0.5], turn: [-12, 0, 0], at: [0, 0.54, -0.06]}
    - {use: _banana_hand, size: 0.5, at: [0.1, 0.58, 0.17]}
  banana_tree:
    - {use: _producer_lawn}
    - {use: _banana_trunk, size: [0.9, 0.72, 0.9], at: [0, 0.08, -0.02]}
    - {use: _banana_crown, size: 0.48, at: [0, 0.76, -0.02]}
    - {use: _banana_hand, size: 0.44, turn: [0, 0, -8], at: [-0.14, 0.8, 0.12], mirror: true}
    - {use: _nature_tuft, size: 0.22, at: [0.2, 0.1, 0.14]}
  banana_grove:
    - {use: _producer_lawn}
    - {use: _banana_trunk, size: [0.62, 0.78, 0.62], at: [0, 0.08, -0.14]}
    - {use: _banana_crown, size: 0.42, at: [0, 0.85, -0.14]}
    - {use: _banana_hand, size: 0.4, at: [0.08, 0.9, -0.02]}
    - {use: _banana_trunk, size: [0.55, 0.54, 0.55], turn: [0, 0, -7], at: [0.23, 0.08, 0.04], mirror: true}
    - {use: _banana_crown, size: [0.23, 0.34, 0.32], at: [0.28, 0.6, 0.06], mirror: true}
    - {use: _banana_hand, size: 0.36, at: [-0.24, 0.63, 0.17], mirror: true}
    - {shape: box, size: [0.38, 0.08, 0.22], at: [0, 0.14, 0.27], copies: 2, step: [0, 0.08, 0], color: "#b8281f", color_to: "#f0483e"}  # harvest crate
    - {use: _banana_hand, size: 0.42, turn: [-30, 0, -14], at: [0.13, 0.47, 0.21]}

  # Wood producers
  chopping_block:
    - {use: _producer_base}
    - {shape: lathe, curved: true, points: [[0.31, 0.08], [0.255, 0.17], [0.245, 0.38]], color: "#6b3414", color_to: "#a35822"}
    - {shape: tube, points: [[0, 0.26, 0.2], [0, 0.14, 0.26], [0, 0.08, 0.36]], thickness: [0.1, 0.13, 0.07], sides: 6, turn: [0, 30, 0], copies: 5, spin: [0, 72, 0], color: "#743a16"}  # roots
    - {shape: cylinder, size: [0.42, 0.02, 0.42], at: [0, 0.38, 0], color: "#ffd48c"}
    - {shape: ring, size: 0.3, thickness: 0.08, at: [0, 0.39, 0], color: "#cf8a3e"}
    - {use: _axe_head, size: 0.72, turn: [0, 0, 112], at: [-0.06, 0.59, 0]}
    - {shape: tube, points: [[-0.17, 0.55, 0], [0.38, 0.77, 0]], thickness: [0.07, 0.085], sides: 8, color: "#e5352b", gloss: 0.4}
  _sawhorse_saw:  # Its handle is on the right.
    - {shape: slab, points: [[-0.36, -0.06], [0.2, -0.1], [0.2, 0.11], [-0.36, 0.04]], thickness: 0.02, round: 0, color: "#6f8cb8", color_to: "#b9cfeb", gloss: 0.7, glow: 0.25}
    - {shape: cone, size: [0.085, 0.08, 0.03], turn: [0, 0, 180], at: [-0.32, -0.095, 0], copies: 7, step: [0.08, -0.006, 0], sides: 4, color: "#7893b8"}
    - {shape: ring, size: [0.22, 0.24, 0.25], thickness: 0.3, turn: [90, 0, 0], at: [0.27, 0.01, 0], color: "#f02d2d", gloss: 0.5}
  _sawhorse_body:
    - {shape: box, size: [0.08, 0.56, 0.08], turn: [36, 0, 0], at: [0.2, 0.23, 0], copies: 2, spin: [0, 180, 0], mirror: true, color: "#d9801c", color_to: "#ffc04d"}
    - {use: _nature_log, size: [0.62, 0.62, 1.08], turn: [0, 90, 0], at: [0, 0.32, 0]}
  sawhorse:
    - {use: _producer_base}
    - {use: _sawhorse_body, turn: [0, 42, 0], at: [0, 0.08, 0]}
    - {use: _sawhorse_saw, turn: [-20, 0, -22], at: [0.05, 0.72, 0.14]}
  _workbench_body:
    - {shape: box, size: [0.09, 0.34, 0.09], at: [0.28, 0.17, 0.14], copies: 2, step: [0, 0, -0.3], mirror: true, color: "#743a16"}
    - {shape: box, size: [0.56, 0.16, 0.36], at: [0, 0.25, 0], color: "#1a62c4"}
    - {shape: box, size: [0.08, 0.04, 0.04], at: [0.12, 0.23, 0.19], mirror: true, color: "#ffd22e"}  # drawer pulls
    - {shape: box, size: [0.8, 0.08, 0.46], at: [0, 0.37, 0], color: "#b86828", color_to: "#f0ab52"}
    - {shape: box, size: [0.74, 0.46, 0.05], at: [0, 0.63, -0.21], color: "#174fa8", color_to: "#2a7fe6"}  # tool board
    - {use: _sawhorse_saw, size: 0.66, turn: [0, 0, 15], at: [-0.08, 0.7, -0.16]}
    - {shape: box, size: [0.05, 0.3, 0.05], at: [0.26, 0.62, -0.16], color: "#ffc21f"}  # hammer
    - {shape: box, size: [0.19, 0.1, 0.09], at: [0.25, 0.78, -0.15], color: "#d0dcec", gloss: 0.6}
    - {shape: box, size: [0.54, 0.05, 0.15], turn: [0, 8, 0], at: [-0.07, 0.435, 0.07], color: "#ffdc9c"}
    - {shape: box, size: [0.15, 0.16, 0.07], at: [0.26, 0.46, 0.22], copies: 2, step: [0, 0, -0.12], color: "#f02d2d", gloss: 0.5}  # vice
    - {shape: box, size: [0.2, 0.035, 0.035], turn: [0, 0, 30], at: [0.26, 0.43, 0.28], color: "#d0dcec"}
  workbench:
    - {use: _producer_base}
    - {use: _workbench_body, turn: [0, -16, 0], at: [0, 0.08, 0.02]}
  _sawmill_blade:  # Faces the viewer, one unit wide.
    - {shape: cylinder, size: [0.8, 0.05, 0.8], turn: [90, 0, 0], sides: 24, color: "#d5e4f7", gloss: 0.7, glow: 0.35}
    - {shape: slab, points: [[-0.1, 0.36], [0.11, 0.36], [0.11, 0.51]], thickness: 0.05, round: 0, copies: 12, spin: [0, 0, 30], color: "#d5e4f7", glow: 0.35}
    - {shape: ring, size: 0.56, thickness: 0.07, turn: [90, 0, 0], at: [0, 0, 0.025], sides: 20, color: "#7893b8"}
    - {size: [0.22, 0.22, 0.16], color: "#f02d2d", gloss: 0.6}
  _sawmill_body:
    - {shape: slab, points: [[-0.31, 0], [0.31, 0], [0.31, 0.68], [0, 0.92], [-0.31, 0.68]], thickness: 0.36, round: 0, at: [0, 0, -0.14], color: "#85451b", color_to: "#d98b3a"}
    - {shape: box, size: [0.48, 0.6, 0.02], at: [0, 0.34, 0.04], color: "#45200e"}
    - {shape: box, size: [0.19, 0.06, 0.48], turn: [0, 0, -32], at: [0.07, 0.95, -0.14], copies: 3, step: [0.135, -0.11, 0], mirror: true, color: "#c4231f", color_to: "#ff4f3c"}  # roof
    - {use: _sawmill_blade, size: 0.58, at: [0.03, 0.37, 0.14]}
    - {shape: box, size: [0.7, 0.15, 0.26], at: [0, 0.08, 0.18], color: "#9f571f", color_to: "#eda54e"}
    - {use: _nature_log, size: [0.48, 0.48, 0.5], turn: [0, -70, 0], at: [-0.27, 0.15, 0.26]}
    - {shape: box, size: [0.3, 0.04, 0.13], turn: [0, -10, 0], at: [0.28, 0.17, 0.25], copies: 2, step: [0.03, 0.05, -0.01], color: "#ffd48c"}
  sawmill:
    - {use: _producer_base}
    - {use: _sawmill_body, turn: [0, 14, 0], at: [0, 0.08, 0]}

  # Shell producers
  _shore_starfish:
    - {use: _goods_star, size: [1, 1, 1.3], color: "#ff6a1f"}
    - {size: 0.09, at: [0, 0.2, 0.11], copies: 5, spin: [0, 0, 72], sides: 6, color: "#fff0c0"}
  _shore_coral:  # One unit tall.
    - {shape: tube, curved: true, points: [[0, 0, 0], [0.03, 0.5, 0], [0, 0.9, 0]], thickness: 0.2, sides: 8, color: "#f0305f", color_to: "#ff7d8c"}
    - {shape: tube, curved: true, points: [[0, 0.2, 0], [0.26, 0.38, 0], [0.32, 0.66, 0]], thickness: 0.17, sides: 8, mirror: true, color: "#f0305f", color_to: "#ff7d8c"}
    - {size: 0.22, at: [0, 0.9, 0], sides: 8, color: "#ff8f9c"}
    - {size: 0.19, at: [0.32, 0.66, 0], sides: 8, mirror: true, color: "#ff8f9c"}
  _shore_water:
    - {shape: cylinder, size: [0.82, 0.04, 0.82], at: [0, 0.09, 0], sides: 20, color: "#1c9ff5", gloss: 0.6, glow: 0.3}
  sand_pail:
    - {use: _producer_base}
    - {size: [0.74, 0.12, 0.7], at: [0, 0.08, 0], color: "#f7cd72"}
    - {shape: lathe, points: [[0.19, 0.1], [0.25, 0.48]], sides: 18, color: "#d9142e", color_to: "#ff4a3d", gloss: 0.5}
    - {shape: ring, size: 0.56, thickness: 0.11, at: [0, 0.48, 0], sides: 18, color: "#ffd22e", gloss: 0.5}
    - {size: [0.46, 0.2, 0.46], at: [0, 0.48, 0], color: "#ffd98a"}
    - {shape: tube, curved: true, points: [[-0.28, 0.45, 0], [-0.23, 0.68, -0.08], [0, 0.79, -0.12], [0.23, 0.68, -0.08], [0.28, 0.45, 0]], thickness: 0.045, sides: 6, color: "#2a7fe6"}
    - {use: _goods_star, size: 0.22, turn: [8, 0, 0], at: [0, 0.27, 0.22]}
    - {use: _nature_scallop, size: 0.36, turn: [-20, 0, 8], at: [0, 0.54, 0.1]}
    - {use: _nature_scallop, size: 0.3, turn: [-50, 0, -20], at: [0.22, 0.13, 0.3]}
  rock_pool:
    - {use: _producer_base}
    - {shape: cylinder, size: [0.68, 0.12, 0.68], at: [0, 0.14, 0], color: "#1cb4ff", gloss: 0.7, glow: 0.4}
    - {shape: ring, size: [0.34, 0.2, 0.3], thickness: 0.08, at: [0, 0.2, 0.06], color: "#d5f6ff", glow: 0.6}
    - {use: _nature_rock, size: [0.23, 0.18, 0.18], at: [0, 0.16, 0.35], copies: 10, spin: [0, 36, 0]}
    - {use: _nature_rock, size: [0.36, 0.46, 0.28], at: [-0.16, 0.32, -0.24]}
    - {use: _nature_rock, size: [0.3, 0.3, 0.24], at: [0.14, 0.26, -0.27]}
    - {use: _shore_starfish, size: 0.36, turn: [-25, 10, 14], at: [-0.17, 0.45, -0.08]}
    - {use: _shore_coral, size: 0.4, turn: [0, 0, -12], at: [0.2, 0.33, -0.22]}
    - {use: _nature_scallop, size: 0.4, turn: [-30, 0, -15], at: [0.17, 0.23, 0.28]}
  _oyster_open:
    - {shape: lathe, points: [[0.2, 0], [0.4, 0.1], [0.42, 0.16]], size: [1, 1, 0.8], at: [0, 0, 0.06], sides: 11, smooth: false, color: "#27407f", color_to: "#4f78c9"}
    - {size: [0.7, 0.08, 0.54], at: [0, 0.16, 0.06], color: "#ff8fbf", gloss: 0.5}
    - {use: _nature_scallop, size: [0.95, 1.08, 1], turn: [-16, 0, 0], at: [0, 0.12, -0.22], color: "#4f78c9"}
    - {size: [0.56, 0.4, 0.12], turn: [-16, 0, 0], at: [0, 0.42, -0.24], color: "#a9c9ff", color_to: "#e3f0ff", glow: 0.3}  # nacre
    - {size: 0.32, at: [0, 0.32, 0.1], color: "#ffe9f2", color_to: "#ffffff", gloss: 1, glow: 0.4}
  oyster_bed:
    - {use: _producer_base}
    - {use: _shore_water}
    - {use: _nature_rock, size: [0.6, 0.44, 0.46], at: [0, 0.26, -0.12], color: "#b08058"}
    - {shape: tube, curved: true, points: [[0.3, 0.1, -0.16], [0.38, 0.32, -0.16], [0.33, 0.52, -0.16], [0.41, 0.72, -0.16], [0.38, 0.88, -0.16]], thickness: [0.07, 0.12, 0.1, 0.02], sides: 6, mirror: true, color: "#12863a", color_to: "#74df40"}  # kelp
    - {use: _oyster_open, size: 0.68, at: [0, 0.45, -0.1]}
    - {use: _oyster_open, size: 0.46, turn: [0, 24, 0], at: [0.24, 0.11, 0.21], mirror: true}
  sea_grotto:
    - {use: _producer_base}
    - {use: _shore_water}
    - {size: [0.8, 0.9, 0.5], at: [0, 0.48, -0.15], sides: 9, smooth: false, color: "#45388f", color_to: "#8a78dc"}
    - {size: [0.5, 0.7, 0.2], at: [0, 0.36, 0.07], color: "#1fe0ff", color_to: "#120f4a", gloss: 0, glow: 0.9}  # cave mouth
    - {size: [0.28, 0.36, 0.34], turn: [10, 20, 0], at: [0.33, 0.23, 0.08], sides: 7, smooth: false, mirror: true, color: "#4d409c", color_to: "#9482e6"}
    - {size: [0.26, 0.34, 0.32], turn: [0, 10, 20], at: [0.29, 0.51, 0.05], sides: 7, smooth: false, mirror: true, color: "#5a4aad", color_to: "#a08ff0"}
    - {size: [0.36, 0.26, 0.32], turn: [10, 0, -25], at: [0.14, 0.75, 0.03], sides: 7, smooth: false, mirror: true, color: "#5a4aad", color_to: "#b0a0fa"}
    - {use: _nature_scallop, size: 0.52, turn: [-15, 0, 0], at: [0, 0.83, 0.14]}
    - {use: _shore_coral, size: 0.36, turn: [0, 0, -25], at: [0.26, 0.72, -0.05]}
    - {use: _shore_starfish, size: 0.26, turn: [-20, -15, 15], at: [-0.32, 0.5, 0.22]}
    - {use: _shore_coral, size: 0.3, at: [0.28, 0.1, 0.28]}
    - {size: 0.17, at: [0, 0.19, 0.24], color: "#ffffff", gloss: 1, glow: 0.5}

  # Stone producers
  _quarry_heap:  # One unit wide.
    - {use: _nature_rock, size: 0.42, at: [0, 0, 0.3], copies: 6, spin: [0, 60, 0]}
    - {use: _nature_rock, size: 0.44, at: [0.1, 0.22, 0.1], copies: 3, spin: [0, 120, 0]}
  _quarry_wheel:  # Faces the viewer, one unit wide.
    - {shape: ring, thickness: 0.26, size: [1, 1.3, 1], turn: [90, 0, 0], color: "#2f3550", gloss: 0.4}
    - {shape: cylinder, size: [0.6, 0.2, 0.6], turn: [90, 0, 0], color: "#ffc21f"}
    - {size: [0.24, 0.24, 0.4], sides: 8, color: "#2f3550"}
  gravel_sack:
    - {use: _producer_base}
    - {shape: box, size: [0.48, 0.42, 0.38], round: 0.16, at: [-0.03, 0.28, 0], color: "#96571f", color_to: "#d99c4d"}
    - {shape: cone, size: [0.18, 0.2, 0.18], turn: [0, 0, -105], at: [0.2, 0.14, 0.08], color: "#a8682a"}  # corners
    - {shape: cone, size: [0.18, 0.2, 0.18], turn: [0, 0, 105], at: [-0.27, 0.14, 0.08], color: "#a8682a"}
    - {shape: lathe, points: [[0.16, 0.46], [0.16, 0.52], [0.25, 0.63]], at: [-0.03, 0, 0], sides: 9, smooth: false, color: "#b87a33", color_to: "#e6b05f"}
    - {shape: ring, size: 0.4, thickness: 0.14, at: [-0.03, 0.48, 0], color: "#e5352b"}
    - {use: _goods_ribbon, size: 0.45, at: [0.03, 0.46, 0.2], color: "#e5352b"}
    - {use: _quarry_heap, size: 0.38, at: [-0.03, 0.66, 0]}
    - {shape: box, size: [0.13, 0.12, 0.03], turn: [0, -10, 12], at: [-0.1, 0.27, 0.18], color: "#6b3a16"}  # patch
    - {use: _quarry_heap, size: 0.3, at: [0.19, 0.13, 0.24]}
  _wheelbarrow_body:
    - {shape: lathe, points: [[0.2, 0.2], [0.34, 0.44], [0.36, 0.44], [0.36, 0.48], [0.31, 0.48], [0.28, 0.42]], sides: 4, smooth: false, size: [1.2, 1, 0.9], color: "#138a35", color_to: "#3fd046", gloss: 0.5}
    - {use: _quarry_heap, size: [0.5, 0.5, 0.38], at: [0, 0.49, 0]}
    - {use: _quarry_wheel, size: 0.3, at: [-0.3, 0.15, 0.03]}
    - {shape: tube, points: [[-0.3, 0.15, 0.09], [0.15, 0.23, 0.16], [0.47, 0.42, 0.17]], thickness: 0.055, sides: 6, copies: 2, step: [0, 0, -0.24], color: "#a85a21"}
    - {shape: tube, points: [[0.39, 0.373, 0.17], [0.52, 0.45, 0.17]], thickness: 0.08, sides: 8, copies: 2, step: [0, 0, -0.24], color: "#f02d2d"}  # grips
    - {shape: tube, points: [[0.13, 0.23, 0.16], [0.2, 0, 0.16]], thickness: 0.06, sides: 6, copies: 2, step: [0, 0, -0.26], color: "#743a16"}
  wheelbarrow:
    - {use: _producer_base}
    - {use: _wheelbarrow_body, size: [0.94, 1.1, 1.1], turn: [0, 14, 0], at: [-0.03, 0.08, 0.03]}
  _mine_cart_body:
    - {shape: box, size: [0.09, 0.04, 0.56], at: [-0.28, 0.02, 0], copies: 4, step: [0.187, 0, 0], color: "#85451b"}
    - {shape: box, size: [0.84, 0.04, 0.045], at: [0, 0.055, 0.21], copies: 2, step: [0, 0, -0.42], color: "#7f93b3", gloss: 0.6}
    - {shape: lathe, points: [[0.3, 0.17], [0.39, 0.54]], sides: 4, smooth: false, size: [1.24, 1, 0.85], color: "#b82e17", color_to: "#f2602b", gloss: 0.4}
    - {shape: box, size: [0.76, 0.08, 0.54], round: 0.03, at: [0, 0.55, 0], color: "#465270", gloss: 0.5}
    - {size: 0.05, at: [-0.3, 0.55, 0.27], copies: 5, step: [0.15, 0, 0], sides: 6, color: "#e0edfa"}  # rivets
    - {use: _quarry_wheel, size: 0.25, at: [0.17, 0.19, 0.23], copies: 2, step: [0, 0, -0.46], mirror: true}
    - {use: _quarry_heap, size: [0.68, 0.62, 0.48], at: [0, 0.63, 0]}
  mine_cart:
    - {use: _producer_base}
    - {use: _mine_cart_body, turn: [0, -22, 0], at: [0, 0.08, 0]}
  quarry_crane:
    - {use: _producer_base}
    - {shape: box, size: [0.44, 0.14, 0.12], round: 0.06, at: [-0.16, 0.15, 0.14], copies: 2, step: [0, 0, -0.28], color: "#2f3550"}  # tracks
    - {size: [0.08, 0.08, 0.04], at: [-0.29, 0.15, 0.2], copies: 3, step: [0.13, 0, 0], sides: 8, color: "#b4c0d4"}
    - {shape: box, size: [0.4, 0.36, 0.34], round: 0.05, at: [-0.2, 0.4, 0], color: "#f58a0a", color_to: "#ffc714", gloss: 0.5}
    - {shape: box, size: [0.22, 0.17, 0.03], round: 0.015, at: [-0.16, 0.45, 0.165], color: "#1c8ff0", color_to: "#9fe6ff", glow: 0.4}
    - {shape: tube, points: [[-0.26, 0.56, 0], [0.26, 1.14, 0]], thickness: 0.055, sides: 6, color: "#f5800a"}  # jib
    - {shape: tube, points: [[-0.03, 0.52, 0], [0.31, 1.09, 0]], thickness: 0.055, sides: 6, color: "#f5800a"}
    - {shape: tube, points: [[-0.18, 0.64, 0], [0.05, 0.65, 0], [-0.04, 0.81, 0], [0.15, 0.82, 0], [0.11, 0.97, 0], [0.25, 0.99, 0]], thickness: 0.045, sides: 6, color: "#c9560a"}
    - {shape: tube, points: [[-0.37, 0.56, 0], [-0.3, 0.88, 0], [0.26, 1.14, 0]], thickness: 0.025, sides: 6, color: "#2f3550"}  # stay
    - {use: _quarry_wheel, size: 0.17, at: [0.28, 1.1, 0.02]}
    - {shape: tube, points: [[0.32, 1.1, 0.02], [0.32, 0.66, 0.04]], thickness: 0.03, sides: 6, color: "#2f3550"}
    - {size: 0.09, at: [0.32, 0.77, 0.04], color: "#f02d2d"}
    - {shape: box, size: [0.27, 0.21, 0.22], round: 0.03, turn: [0, 25, 0], at: [0.32, 0.58, 0.04], color: "#6c7a96", color_to: "#b4c0d4"}
    - {shape: box, size: [0.04, 0.23, 0.24], turn: [0, 25, 0], at: [0.32, 0.58, 0.04], color: "#f02d2d"}  # sling
    - {use: _quarry_heap, size: 0.36, at: [0.22, 0.14, 0.18]}

  # Flower producers
  _watering_can_body:
    - {shape: lathe, points: [[0.21, 0], [0.18, 0.36], [0.13, 0.39], [0.12, 0.37]], sides: 18, color: "#d92683", color_to: "#ff6fb5", gloss: 0.6}
    - {shape: cylinder, size: [0.25, 0.02, 0.25], at: [0, 0.38, 0], color: "#1cb4ff", glow: 0.4}
    - {shape: ring, size: [0.32, 0.36, 0.34], thickness: 0.18, turn: [90, 0, 0], at: [0.2, 0.24, 0], color: "#ffc21f", gloss: 0.5}
    - {shape: tube, points: [[-0.15, 0.1, 0], [-0.36, 0.39, 0]], thickness: [0.12, 0.07], sides: 10, color: "#f04a9c", gloss: 0.6}
    - {shape: lathe, points: [[0.035, 0], [0.1, 0.09], [0.09, 0.11]], turn: [15, 0, 42], at: [-0.34, 0.36, 0], color: "#ffc21f", gloss: 0.5}  # rose
    - {use: _nature_white, size: 0.22, turn: [-5, 0, 0], at: [0, 0.17, 0.2]}
  watering_can:
    - {use: _producer_lawn}
    - {use: _watering_can_body, size: 1.05, at: [0.06, 0.1, 0]}
    - {size: [0.06, 0.09, 0.06], at: [-0.45, 0.46, 0.08], copies: 2, step: [0.04, -0.11, 0.04], sides: 8, color: "#1c9ff5", gloss: 0.8, glow: 0.3}  # drops
    - {use: _nature_orange, size: 0.17, turn: [-45, 0, 0], at: [-0.26, 0.16, 0.22]}
  flower_bed:
    - {use: _producer_lawn}
    - {shape: box, size: [0.72, 0.16, 0.46], at: [0, 0.17, 0], color: "#5f3015"}
    - {shape: slab, points: [[-0.05, 0], [0.05, 0], [0.05, 0.17], [0, 0.23], [-0.05, 0.17]], thickness: 0.03, round: 0, at: [-0.3, 0.09, 0.26], copies: 6, step: [0.12, 0, 0], color: "#ffffff", glow: 0.5}  # pickets
    - {size: [0.76, 0.42, 0.4], at: [0, 0.32, -0.06], color: "#12863a", color_to: "#2cae3a"}
    - {use: _nature_tuft, size: 0.34, turn: [0, 0, -20], at: [0.2, 0.4, -0.16], mirror: true}
    - {use: _nature_hibiscus, size: 0.33, turn: [-30, 0, 0], at: [0, 0.7, -0.08]}
    - {use: _nature_purple, size: 0.27, turn: [-30, 10, 0], at: [0.27, 0.6, -0.02], mirror: true}
    - {use: _nature_pink, size: 0.26, turn: [-35, 10, 0], at: [0.26, 0.42, 0.17], mirror: true}
    - {use: _nature_orange, size: 0.27, turn: [-35, 0, 0], at: [0, 0.47, 0.17]}
  _beehive_bee:
    - {size: [1, 0.72, 0.72], color: "#ffe01f", glow: 0.4}
    - {shape: cylinder, size: [0.73, 0.16, 0.73], turn: [0, 0, 90], at: [-0.04, 0, 0], color: "#2b1c14"}
    - {size: [0.36, 0.56, 0.56], at: [0.34, 0, 0], color: "#2b1c14"}
    - {size: [0.34, 0.56, 0.12], turn: [0, 0, -25], at: [0.18, 0.55, 0], mirror: true, color: "#ffffff", glow: 0.8}
    - {size: 0.17, at: [-0.29, 0.12, 0.23], sides: 8, color: "#2b1c14"}
  beehive:
    - {use: _producer_lawn}
    - {shape: cylinder, size: [0.62, 0.1, 0.62], at: [0, 0.16, -0.03], color: "#85451b"}
    - {shape: ring, size: 0.62, thickness: 0.26, at: [0, 0.28, -0.03], sides: 18, color: "#d9770b", color_to: "#ffc21f", gloss: 0.4}
    - {shape: ring, size: 0.66, thickness: 0.25, at: [0, 0.41, -0.03], sides: 18, color: "#d9770b", color_to: "#ffc21f", gloss: 0.4}
    - {shape: ring, size: 0.61, thickness: 0.27, at: [0, 0.54, -0.03], sides: 18, color: "#d9770b", color_to: "#ffc21f", gloss: 0.4}
    - {shape: ring, size: 0.5, thickness: 0.32, at: [0, 0.67, -0.03], sides: 18, color: "#d9770b", color_to: "#ffcc2b", gloss: 0.4}
    - {size: [0.32, 0.22, 0.32], at: [0, 0.78, -0.03], color: "#d9770b", color_to: "#ffd43b", gloss: 0.4}
    - {size: [0.2, 0.24, 0.1], at: [0, 0.35, 0.28], color: "#3a1a0a"}  # door
    - {use: _beehive_bee, size: 0.25, turn: [-20, 0, 10], at: [0.33, 0.9, 0.08]}
    - {use: _beehive_bee, size: 0.22, turn: [20, 180, 10], at: [-0.38, 0.72, 0.12]}
    - {use: _nature_pink, size: 0.22, turn: [-35, 0, 0], at: [-0.27, 0.2, 0.28]}
    - {use: _nature_purple, size: 0.22, turn: [-35, 0, 0], at: [0.27, 0.2, 0.28]}
  _greenhouse_body:
    - {shape: box, size: [0.66, 0.12, 0.62], at: [0, 0.06, 0], color: "#c44a2b"}
    - {shape: slab, points: [[-0.3, 0.1], [0.3, 0.1], [0.3, 0.58], [0, 0.88], [-0.3, 0.58]], thickness: 0.56, round: 0, color: "#22b88a", color_to: "#7fdcff", gloss: 0.8, glow: 0.35}  # glass
    - {shape: box, size: [0.045, 0.5, 0.045], at: [0.3, 0.35, -0.28], copies: 3, step: [0, 0, 0.28], mirror: true, color: "#ffffff", glow: 0.4}
    - {shape: box, size: [0.47, 0.045, 0.045], turn: [0, 0, -45], at: [0.155, 0.735, -0.28], copies: 3, step: [0, 0, 0.28], mirror: true, color: "#ffffff", glow: 0.4}
    - {shape: box, size: [0.045, 0.045, 0.6], at: [0, 0.89, 0], copies: 2, step: [0.305, -0.31, 0], mirror: true, color: "#ffffff", glow: 0.4}
    - {shape: box, size: [0.6, 0.04, 0.04], at: [0, 0.58, 0.28], color: "#ffffff", glow: 0.4}
    - {shape: box, size: [0.035, 0.3, 0.035], at: [0, 0.73, 0.28], color: "#ffffff", glow: 0.4}
    - {use: _nature_tuft, size: [0.36, 0.36, 0.15], at: [0, 0.12, 0.29]}
    - {use: _nature_hibiscus, size: [0.28, 0.28, 0.15], at: [0, 0.41, 0.32]}
    - {use: _nature_pink, size: 0.19, turn: [0, 90, 0], at: [0.31, 0.36, 0.14], copies: 2, step: [0, 0, -0.28]}
    - {use: _nature_orange, size: 0.19, turn: [-15, 0, 0], at: [0.19, 0.2, 0.34], mirror: true}
    - {size: 0.09, at: [0, 0.95, 0.28], copies: 2, step: [0, 0, -0.56], color: "#ffc21f", gloss: 0.7}
  greenhouse:
    - {use: _producer_lawn}
    - {use: _greenhouse_body, size: 1.04, turn: [0, -28, 0], at: [0, 0.09, 0]}

  # Wool producers
  _knitting_yarn:  # One unit wide.
    - {size: 0.92}
    - {shape: ring, size: 0.99, thickness: 0.11, turn: [0, 0, 40], copies: 3, spin: [20, 0, 16]}
    - {shape: ring, size: 0.96, thickness: 0.11, turn: [0, 0, -50], at: [-0.09, -0.08, 0], copies: 3, step: [0.09, 0.08, 0]}
  knitting_basket:
    - {use: _producer_base}
    - {shape: lathe, points: [[0.22, 0.08], [0.29, 0.32]], color: "#6e3812"}
    - {use: _nature_weave, size: [0.66, 0.8, 0.66], at: [0, 0.13, 0]}
    - {use: _nature_weave, size: [0.75, 0.8, 0.75], turn: [0, 18, 0], at: [0, 0.21, 0]}
    - {shape: ring, size: 0.66, thickness: 0.12, at: [0, 0.3, 0], color: "#a85a21"}
    - {use: _knitting_yarn, size: 0.3, turn: [0, 40, 30], at: [-0.14, 0.43, -0.08], color: "#2a8cf0"}
    - {use: _knitting_yarn, size: 0.36, at: [0.09, 0.44, 0.06], color: "#f53d8f"}
    - {shape: tube, points: [[0.04, 0.5, 0.04], [0.3, 0.8, 0]], thickness: 0.035, sides: 6, copies: 2, spin: [0, 130, 0], color: "#6f8aa8", gloss: 0.7}  # needles
    - {size: 0.08, at: [0.3, 0.8, 0], copies: 2, spin: [0, 130, 0], sides: 8, color: "#e5352b"}
    - {shape: tube, curved: true, points: [[0.12, 0.4, 0.22], [0.16, 0.32, 0.33], [0.16, 0.13, 0.32], [0.02, 0.1, 0.37], [-0.14, 0.1, 0.33]], thickness: 0.035, sides: 6, color: "#f53d8f"}
  _spinning_wheel_wheel:
    - {shape: ring, size: 0.56, thickness: 0.14, turn: [90, 0, 0], sides: 22, color: "#8f3f17", color_to: "#c9702a", gloss: 0.4}
    - {shape: box, size: [0.035, 0.48, 0.035], copies: 4, spin: [0, 0, 45], color: "#c9702a"}
    - {size: 0.12, at: [0, 0, 0.03], color: "#ffc21f", gloss: 0.6}
  spinning_wheel:
    - {use: _producer_base}
    - {shape: tube, points: [[0.22, 0.26, 0], [0.29, 0.08, 0.14]], thickness: 0.06, sides: 8, copies: 2, spin: [0, 180, 0], mirror: true, color: "#743a16"}
    - {shape: box, size: [0.72, 0.07, 0.2], at: [0, 0.27, 0], color: "#85451b", color_to: "#b86828"}
    - {shape: box, size: [0.06, 0.34, 0.05], at: [0.15, 0.45, -0.05], color: "#743a16"}
    - {use: _spinning_wheel_wheel, turn: [-10, 0, 0], at: [0.15, 0.6, 0]}
    - {shape: cylinder, size: [0.045, 0.64, 0.045], at: [-0.29, 0.6, 0], color: "#743a16"}  # distaff
    - {size: [0.22, 0.11, 0.22], turn: [0, 0, 12], at: [-0.29, 0.56, 0], copies: 4, step: [0, 0.065, 0], color: "#9a3fe0", color_to: "#c47ffa"}
    - {shape: tube, points: [[-0.27, 0.77, 0.03], [0.1, 0.88, -0.02]], thickness: 0.03, sides: 6, color: "#a657f2"}
    - {use: _knitting_yarn, size: 0.23, at: [-0.04, 0.19, 0.28], color: "#a657f2"}
  _loom_body:
    - {shape: box, size: [0.08, 0.86, 0.08], at: [0.33, 0.43, 0], mirror: true, color: "#743a16", color_to: "#b86828"}
    - {size: 0.11, at: [0.33, 0.9, 0], mirror: true, color: "#c9702a"}
    - {shape: cylinder, size: [0.09, 0.82, 0.09], turn: [0, 0, 90], at: [0, 0.8, 0.02], copies: 2, step: [0, -0.69, 0.06], color: "#a85a21"}
    - {shape: box, size: [0.03, 0.36, 0.02], at: [-0.225, 0.66, 0.05], copies: 7, step: [0.075, 0, 0], color: "#2a62d6"}  # warp
    - {shape: box, size: [0.54, 0.38, 0.04], at: [0, 0.34, 0.07], color: "#e5233f", glow: 0.2}
    - {shape: box, size: [0.545, 0.05, 0.05], at: [0, 0.22, 0.07], copies: 2, step: [0, 0.25, 0], color: "#ffd22e", glow: 0.2}
    - {shape: box, size: [0.1, 0.1, 0.05], turn: [0, 0, 45], at: [-0.17, 0.345, 0.075], copies: 3, step: [0.17, 0, 0], color: "#ffffff", glow: 0.4}
    - {size: [0.5, 0.08, 0.08], turn: [0, 0, 10], at: [0.08, 0.59, 0.1], color: "#f0ab52", gloss: 0.4}  # shuttle
    - {size: [0.2, 0.095, 0.095], turn: [0, 0, 10], at: [0.08, 0.59, 0.1], color: "#e5233f"}
  loom:
    - {use: _producer_base}
    - {use: _loom_body, size: 1.06, turn: [-8, -12, 0], at: [0, 0.08, -0.02]}
    - {shape: box, size: [0.1, 0.08, 0.36], turn: [0, -12, 0], at: [-0.33, 0.12, -0.06], copies: 2, step: [0.67, 0, 0.12], color: "#743a16"}
    - {use: _knitting_yarn, size: 0.19, at: [-0.2, 0.17, 0.28], color: "#2a8cf0"}
  _alpaca_head:
    - {size: [0.38, 0.33, 0.33], color: "#fff6e6", glow: 0.3}
    - {size: [0.09, 0.24, 0.07], turn: [0, 0, -14], at: [0.135, 0.2, -0.02], mirror: true, color: "#fff6e6", glow: 0.3}  # ears
    - {size: [0.05, 0.15, 0.04], turn: [0, 0, -14], at: [0.137, 0.21, 0.005], mirror: true, color: "#ff8fa8"}
    - {size: 0.12, at: [0, 0.15, 0.06], copies: 2, step: [0.07, -0.025, 0.015], mirror: true, sides: 10, color: "#d98b3a"}  # forelock
    - {size: [0.17, 0.14, 0.16], at: [0, -0.06, 0.14], color: "#e8b47c", glow: 0.2}
    - {size: [0.06, 0.035, 0.04], at: [0, -0.03, 0.215], sides: 8, color: "#45200e"}
    - {shape: tube, curved: true, points: [[-0.04, -0.07, 0.208], [0, -0.088, 0.215], [0.04, -0.07, 0.208]], thickness: 0.015, sides: 6, color: "#45200e"}
    - {size: [0.075, 0.09, 0.05], at: [0.095, 0.025, 0.135], mirror: true, color: "#1c1a38", gloss: 0.8}
    - {size: 0.028, at: [-0.105, 0.047, 0.157], copies: 2, step: [0.19, 0, 0], sides: 6, color: "#ffffff", glow: 1}
    - {size: [0.06, 0.04, 0.04], at: [0.135, -0.045, 0.1], mirror: true, sides: 8, color: "#ff8fa8"}
  _alpaca_body:
    - {shape: cylinder, size: [0.11, 0.26, 0.11], taper: 1.3, at: [0.17, 0.15, 0.1], copies: 2, step: [0, 0, -0.2], mirror: true, color: "#f5e0c0"}
    - {size: [0.125, 0.09, 0.125], at: [0.17, 0.04, 0.1], copies: 2, step: [0, 0, -0.2], mirror: true, color: "#6b3a16"}
    - {size: [0.6, 0.36, 0.4], at: [0, 0.36, 0], color: "#f5dcb8", color_to: "#fffaf0", glow: 0.25}
    - {size: 0.21, at: [0.19, 0.31, 0.09], copies: 2, step: [0, 0, -0.18], mirror: true, sides: 10, color: "#f5dcb8", color_to: "#fffaf0", glow: 0.25}
    - {size: [0.27, 0.2, 0.27], at: [-0.2, 0.47, 0.02], copies: 3, step: [-0.005, 0.115, 0], color: "#f5dcb8", color_to: "#fffaf0", glow: 0.25}  # neck
    - {size: 0.15, at: [0.32, 0.47, 0], color: "#d98b3a"}  # tail
    - {shape: box, size: [0.28, 0.27, 0.43], round: 0.1, at: [0.08, 0.43, 0], color: "#e5237a"}  # blanket
    - {shape: box, size: [0.07, 0.28, 0.44], round: 0.1, at: [0.08, 0.42, 0], color: "#ffd22e"}
    - {size: 0.07, at: [-0.01, 0.29, 0.21], copies: 3, step: [0.09, 0, 0], sides: 8, color: "#2a8cf0"}
    - {shape: ring, size: 0.3, thickness: 0.16, at: [-0.2, 0.54, 0.02], color: "#e5352b"}
  alpaca:
    - {use: _producer_lawn}
    - {use: _alpaca_body, size: [1.05, 0.96, 1.05], turn: [0, 18, 0], at: [0.04, 0.09, 0]}
    - {use: _alpaca_head, turn: [-20, 8, 0], at: [-0.17, 0.88, 0.11]}

  # Chests
  _wicker_hamper_body:
    - {shape: box, size: [0.6, 0.3, 0.4], round: 0.05, at: [0, 0.15, 0], color: "#85451b"}
    - {size: [0.16, 0.095, 0.07], at: [-0.225, 0.055, 0.195], copies: 4, step: [0.15, 0, 0], sides: 8, color: "#c9781f", color_to: "#ffc45c"}
    - {size: [0.16, 0.095, 0.07], at: [-0.15, 0.135, 0.2], copies: 3, step: [0.15, 0, 0], sides: 8, color: "#c9781f", color_to: "#ffc45c"}
    - {size: [0.16, 0.095, 0.07], at: [-0.225, 0.215, 0.2], copies: 4, step: [0.15, 0, 0], sides: 8, color: "#c9781f", color_to: "#ffc45c"}
    - {size: [0.07, 0.095, 0.22], at: [0.295, 0.055, 0.1], copies: 3, step: [0, 0.08, 0], sides: 8, color: "#c9781f", color_to: "#ffc45c"}
    - {size: [0.07, 0.095, 0.22], at: [0.295, 0.055, -0.1], copies: 3, step: [0, 0.08, 0], sides: 8, color: "#c9781f", color_to: "#ffc45c"}
    - {shape: box, size: [0.68, 0.12, 0.5], round: 0.04, at: [0, 0.33, 0], color: "#85451b", color_to: "#cf8232"}  # lid
    - {shape: box, size: [0.1, 0.13, 0.04], at: [0, 0.28, 0.25], color: "#ffc21a", gloss: 0.7}
    - {shape: box, size: [0.6, 0.02, 0.08], at: [0, 0.392, -0.15], copies: 3, step: [0, 0, 0.15], color: "#ff7d85"}  # gingham
    - {shape: box, size: [0.08, 0.022, 0.42], at: [-0.225, 0.392, 0], copies: 4, step: [0.15, 0, 0], color: "#f02d3c"}
    - {shape: box, size: [0.6, 0.02, 0.42], at: [0, 0.387, 0], color: "#ffffff", glow: 0.3}
    - {shape: tube, curved: true, points: [[-0.31, 0.33, 0], [-0.25, 0.58, 0], [0, 0.69, 0], [0.25, 0.58, 0], [0.31, 0.33, 0]], thickness: 0.065, sides: 8, color: "#85451b", color_to: "#b86828"}
  wicker_hamper:
    - {use: _wicker_hamper_body, size: 0.94, turn: [0, -24, 0]}
  _chest_shell:  # Closed, with a barrel lid.
    - {shape: box, size: [0.72, 0.36, 0.48], at: [0, 0.19, 0]}
    - {shape: cylinder, size: [0.44, 0.72, 0.48], turn: [0, 0, 90], at: [0, 0.39, 0], sides: 16, smooth: false}
  _chest_bands:
    - {shape: box, size: [0.77, 0.07, 0.53], at: [0, 0.04, 0], copies: 2, step: [0, 0.33, 0], gloss: 0.7, glow: 0.15}
    - {shape: box, size: [0.09, 0.36, 0.52], at: [0.27, 0.19, 0], mirror: true, gloss: 0.7, glow: 0.15}
    - {shape: cylinder, size: [0.48, 0.09, 0.52], turn: [0, 0, 90], at: [0.27, 0.39, 0], sides: 16, mirror: true, gloss: 0.7, glow: 0.15}
    - {shape: ring, size: 0.17, thickness: 0.22, turn: [0, 0, 90], at: [0.38, 0.22, 0], mirror: true, gloss: 0.7}
  _chest_lock:
    - {shape: box, size: [0.18, 0.21, 0.06], round: 0.03, color: "#ffb310", color_to: "#ffe04d", gloss: 0.7}
    - {size: [0.065, 0.065, 0.03], at: [0, 0.02, 0.03], sides: 8, color: "#2b1c14"}
    - {shape: box, size: [0.03, 0.08, 0.02], at: [0, -0.025, 0.03], color: "#2b1c14"}
  _wooden_chest_body:
    - {use: _chest_shell, color: "#b86226"}
    - {shape: box, size: [0.725, 0.015, 0.485], at: [0, 0.15, 0], copies: 2, step: [0, 0.1, 0], color: "#5f3015"}  # plank seams
    - {shape: cylinder, size: [0.016, 0.72, 0.016], turn: [0, 0, 90], at: [0, 0.535, 0.18], copies: 2, step: [0, 0.07, -0.14], sides: 6, color: "#5f3015"}
    - {use: _chest_bands, color: "#4a5570"}
    - {use: _chest_lock, at: [0, 0.34, 0.27]}
  wooden_chest:
    - {use: _wooden_chest_body, size: 0.94, turn: [0, -24, 0]}
  _silver_chest_body:
    - {use: _chest_shell, color: "#5f86c4"}
    - {use: _chest_bands, size: [1, 1, 1.01], color: "#e6f0ff"}
    - {shape: cylinder, size: [0.47, 0.12, 0.51], turn: [0, 0, 90], at: [0, 0.39, 0], sides: 16, color: "#e6f0ff", gloss: 0.8}
    - {size: 0.14, at: [0.34, 0.05, 0.23], copies: 2, step: [0, 0, -0.46], mirror: true, color: "#c4d4ec", gloss: 0.9}
    - {shape: slab, points: [[-0.13, 0.12], [0.13, 0.12], [0.13, -0.06], [0, -0.17], [-0.13, -0.06]], thickness: 0.05, at: [0, 0.33, 0.27], color: "#b4c6e3", color_to: "#ffffff", gloss: 0.8, glow: 0.3}
    - {use: _goods_gem, size: 0.17, at: [0, 0.33, 0.32], color: "#128ff5"}
  silver_chest:
    - {use: _silver_chest_body, size: [1.02, 1.14, 1.02], turn: [0, -24, 0]}
    - {use: _goods_sparkle, size: 0.24, at: [-0.3, 0.74, 0.14]}
  _royal_chest_body:
    - {use: _chest_shell, color: "#8a2bdc"}
    - {use: _chest_bands, color: "#ffc21a"}
    - {size: 0.16, at: [0.34, 0.03, 0.23], copies: 2, step: [0, 0, -0.46], mirror: true, color: "#ffb310", gloss: 0.9}
    - {shape: slab, points: [[-0.14, 0.11], [0, 0.16], [0.14, 0.11], [0.14, -0.06], [0, -0.18], [-0.14, -0.06]], thickness: 0.05, at: [0, 0.32, 0.27], color: "#ffb310", color_to: "#ffe04d", gloss: 0.8}
    - {use: _goods_gem, size: 0.19, at: [0, 0.32, 0.32]}
    - {use: _goods_gem, size: 0.11, at: [0.27, 0.37, 0.275], mirror: true, color: "#19e0d0"}
  _royal_chest_crown:
    - {shape: cylinder, size: [0.34, 0.12, 0.34], taper: 1.1, at: [0, 0.06, 0], color: "#f5a70f", color_to: "#ffd52e", gloss: 0.8}
    - {size: [0.3, 0.2, 0.3], at: [0, 0.12, 0], color: "#e5233f"}
    - {shape: cone, size: [0.16, 0.2, 0.08], turn: [14, 0, 0], at: [0, 0.2, 0.18], copies: 5, spin: [0, 72, 0], sides: 8, color: "#ffd52e", gloss: 0.8}
    - {size: 0.07, at: [0, 0.3, 0.205], copies: 5, spin: [0, 72, 0], sides: 8, color: "#ffffff", gloss: 1, glow: 0.3}
  royal_chest:
    - {use: _royal_chest_body, size: [1.06, 1.22, 1.1], turn: [0, -20, 0], at: [0, 0.05, 0]}
    - {use: _royal_chest_crown, at: [0, 0.77, 0]}
    - {use: _goods_sparkle, size: 0.24, at: [0.36, 0.86, 0.14]}

  # Flotsam
  _flotsam_water:  # One unit wide.
    - {size: [0.5, 0.14, 0.42], at: [0, 0.04, 0.2], copies: 5, spin: [0, 72, 0], color: "#0f62d6", color_to: "#2a9ff5", gloss: 0.6}
    - {shape: tube, curved: true, points: [[0.2, 0.04, 0.24], [0.35, 0.1, 0.22], [0.41, 0.2, 0.2], [0.46, 0.24, 0.2]], thickness: [0.2, 0.14, 0.05], sides: 8, mirror: true, color: "#1279e6", color_to: "#7fdcff", gloss: 0.6}  # splashes
    - {size: 0.08, at: [0.455, 0.25, 0.2], sides: 8, mirror: true, color: "#ffffff", glow: 0.6}
    - {shape: tube, curved: true, points: [[-0.28, 0.11, 0.24], [-0.17, 0.09, 0.33], [-0.08, 0.13, 0.29], [0.03, 0.09, 0.35], [0.14, 0.13, 0.27], [0.27, 0.1, 0.28]], thickness: [0.02, 0.06, 0.06, 0.02], sides: 6, color: "#ffffff", glow: 0.5}  # foam
  _drift_bottle_body:
    - {shape: lathe, points: [[0.12, 0], [0.16, 0.03], [0.16, 0.38], [0.13, 0.45], [0.065, 0.52], [0.06, 0.62], [0.08, 0.63], [0.08, 0.67]], size: [1, 1, 0.7], color: "#0c9e57", color_to: "#4fe69c", gloss: 1, glow: 0.2}
    - {shape: cylinder, size: [0.1, 0.11, 0.09], taper: 1.2, at: [0, 0.72, 0], color: "#b86828"}  # cork
    - {shape: cylinder, size: [0.15, 0.32, 0.08], at: [0, 0.24, 0.1], color: "#fff3cf", glow: 0.5}  # the message, set proud of the opaque glass
    - {shape: cylinder, size: [0.16, 0.05, 0.1], at: [0, 0.24, 0.1], color: "#f02d2d"}
    - {shape: cylinder, size: [0.07, 0.36, 0.06], at: [0.05, 0.24, 0.115], color: "#f5d08a", glow: 0.3}
    - {use: _goods_ribbon, size: 0.36, at: [0, 0.24, 0.16], color: "#f02d2d"}
  drift_bottle:
    - {use: _flotsam_water, size: 0.72}
    - {use: _drift_bottle_body, turn: [-20, 0, -36], at: [-0.13, 0.12, 0.08]}
  _floating_barrel_body:
    - {shape: lathe, curved: true, points: [[0.22, -0.31], [0.285, 0], [0.22, 0.31]], color: "#5f3015"}
    - {shape: tube, curved: true, points: [[0, -0.33, 0.18], [0, 0, 0.245], [0, 0.33, 0.18]], thickness: [0.11, 0.14, 0.11], sides: 6, copies: 12, spin: [0, 30, 0], color: "#a3521b", color_to: "#d98b3a"}  # staves
    - {shape: ring, size: [0.6, 1, 0.6], thickness: 0.08, at: [0, -0.18, 0], copies: 2, step: [0, 0.36, 0], sides: 18, color: "#4a5f85", gloss: 0.6}
    - {shape: cylinder, size: [0.38, 0.02, 0.38], at: [0, 0.33, 0], color: "#f0b563"}
    - {shape: box, size: [0.015, 0.02, 0.34], at: [0.06, 0.335, 0], mirror: true, color: "#a3521b"}
  floating_barrel:
    - {use: _flotsam_water, size: 0.9}
    - {use: _floating_barrel_body, turn: [0, 0, -18], at: [0, 0.37, 0]}
  _captains_trunk_anchor:
    - {shape: box, size: [0.12, 0.74, 0.08], color: "#ffd22e", glow: 0.3}
    - {shape: box, size: [0.46, 0.11, 0.08], at: [0, 0.19, 0], color: "#ffd22e", glow: 0.3}
    - {shape: ring, size: 0.26, thickness: 0.3, turn: [90, 0, 0], at: [0, 0.44, 0], color: "#ffd22e", glow: 0.3}
    - {shape: tube, curved: true, points: [[0, -0.4, 0], [0.26, -0.32, 0], [0.42, -0.06, 0]], thickness: [0.14, 0.14, 0.06], sides: 6, mirror: true, color: "#ffd22e", glow: 0.3}
  _captains_trunk_body:
    - {shape: box, size: [0.72, 0.5, 0.44], round: 0.04, at: [0, 0.25, 0], color: "#8f1424", color_to: "#d92b36", gloss: 0.4}
    - {shape: box, size: [0.74, 0.04, 0.46], at: [0, 0.39, 0], color: "#ffc21a", gloss: 0.6}
    - {shape: box, size: [0.07, 0.52, 0.47], at: [0.22, 0.25, 0], mirror: true, color: "#45200e"}  # straps
    - {shape: box, size: [0.11, 0.11, 0.11], round: 0.03, at: [0.32, 0.46, 0.18], copies: 2, step: [0, 0, -0.36], mirror: true, color: "#ffc21a", gloss: 0.6}
    - {use: _captains_trunk_anchor, size: 0.3, at: [0, 0.2, 0.23]}
    - {shape: cylinder, size: [0.3, 0.1, 0.28], at: [0, 0.55, -0.02], color: "#1c2a5c"}  # the captain's cap
    - {size: [0.42, 0.15, 0.36], turn: [-12, 0, 0], at: [0, 0.65, -0.03], color: "#ffffff", glow: 0.3}
    - {size: [0.3, 0.04, 0.26], turn: [10, 0, 0], at: [0, 0.535, 0.11], color: "#141c3f", gloss: 0.7}
    - {size: [0.09, 0.09, 0.04], at: [0, 0.62, 0.145], color: "#ffc21a", gloss: 0.7}
  captains_trunk:
    - {use: _flotsam_water, size: [1, 1, 1.12]}
    - {use: _captains_trunk_body, size: [1, 1.15, 1], turn: [0, -18, 4], at: [0.02, 0.06, 0]}

  # Energy
  _energy_bolt:  # One unit tall, facing the viewer.
    - {shape: slab, points: [[-0.1, 0.5], [0.26, 0.5], [0.09, 0.13], [0.34, 0.13], [-0.18, -0.52], [-0.07, -0.08], [-0.3, -0.08]], thickness: 0.1, round: 0, color: "#ffe81f", color_to: "#fffb8f", glow: 0.9}
  _energy_edged_bolt:
    - {use: _energy_bolt}
    - {use: _energy_bolt, size: [1.2, 1.14, 0.6], at: [0, -0.02, -0.02], color: "#f5560a"}
  _energy_berry:  # One unit wide.
    - {sides: 18, color: "#f5430a", color_to: "#ff9c14", gloss: 0.8, glow: 0.3}
    - {use: _energy_bolt, size: [0.7, 0.66, 1.4], turn: [-28, 0, 0], at: [0, 0.21, 0.4]}
  spark_berry:
    - {use: _energy_berry, size: 0.52, at: [0, 0.26, 0]}
    - {use: _nature_leaf, size: 0.3, turn: [-20, 0, -55], at: [0, 0.51, -0.06]}
    - {use: _nature_leaf, size: 0.24, turn: [-20, 0, 50], at: [0, 0.51, -0.06]}
    - {use: _goods_sparkle, size: 0.17, at: [-0.28, 0.44, 0.1]}
  berry_cluster:
    - {use: _energy_berry, size: 0.42, at: [0, 0.5, -0.08]}
    - {use: _energy_berry, size: 0.42, at: [-0.21, 0.21, 0.12], copies: 2, step: [0.42, 0, 0]}
    - {use: _nature_leaf, size: 0.38, turn: [-20, 0, -62], at: [0, 0.68, -0.14], mirror: true}
    - {shape: tube, curved: true, points: [[0, 0.68, -0.1], [0, 0.8, -0.1], [0.06, 0.88, -0.1]], thickness: 0.06, sides: 6, color: "#3c9a2c"}
    - {use: _goods_sparkle, size: 0.2, at: [0.34, 0.54, 0.1]}
  energy_juice:
    - {shape: lathe, points: [[0.2, 0], [0.22, 0.03], [0.29, 0.68]], sides: 20, color: "#f5430a", color_to: "#ff9c14", gloss: 0.8, glow: 0.3}
    - {shape: ring, size: 0.62, thickness: 0.1, at: [0, 0.68, 0], sides: 20, color: "#ffffff", gloss: 0.8, glow: 0.3}
    - {shape: ring, size: 0.48, thickness: 0.12, at: [0, 0.03, 0], sides: 20, color: "#ffffff", gloss: 0.8, glow: 0.3}
    - {size: [0.54, 0.08, 0.54], at: [0, 0.68, 0], color: "#ffe01f", glow: 0.5}
    - {use: _energy_bolt, size: 0.5, turn: [6, 0, 0], at: [0, 0.36, 0.255]}
    - {shape: tube, points: [[0.04, 0.66, 0], [0.12, 0.94, -0.03], [0.16, 0.99, -0.03], [0.36, 1.02, -0.03]], thickness: 0.07, sides: 8, color: "#2a7fe6", gloss: 0.6}  # straw
    - {use: _energy_berry, size: 0.24, at: [-0.27, 0.76, 0.06]}
    - {use: _nature_leaf, size: 0.2, turn: [-20, 0, 35], at: [-0.28, 0.86, 0.03]}
  lightning_jar:
    - {shape: lathe, curved: true, points: [[0.3, 0.02], [0.39, 0.14], [0.39, 0.6], [0.28, 0.76]], sides: 20, color: "#3a22a8", color_to: "#5a6ff5", gloss: 1, glow: 0.3}
    - {shape: ring, size: 0.76, thickness: 0.11, at: [0, 0.05, 0], sides: 20, color: "#ff8a14", gloss: 0.7}
    - {shape: cylinder, size: [0.64, 0.12, 0.64], at: [0, 0.81, 0], sides: 20, color: "#ff7a0f", color_to: "#ffc21a", gloss: 0.7}
    - {shape: box, size: [0.04, 0.11, 0.03], at: [0, 0.805, 0.32], copies: 18, spin: [0, 20, 0], color: "#e5600a"}  # lid ribs
    - {size: 0.2, at: [0, 0.94, 0], color: "#fff04d", gloss: 0.8, glow: 0.8}
    - {use: _energy_edged_bolt, size: [0.68, 0.6, 0.6], at: [0, 0.42, 0.42]}
    - {use: _energy_edged_bolt, size: 0.28, turn: [-20, 0, -30], at: [0.35, 1.02, 0], mirror: true}
    - {use: _goods_sparkle, size: 0.15, at: [-0.26, 0.3, 0.36], copies: 2, step: [0.53, 0.04, 0]}

  # Axes
  _axe_head:  # The haft runs up through the origin, and the edge is on the left.
    - {shape: slab, points: [[0.09, 0.09], [-0.12, 0.1], [-0.29, 0.18], [-0.33, 0], [-0.29, -0.2], [-0.12, -0.1], [0.09, -0.09]], thickness: 0.08, round: 0.035, color: "#566c94", color_to: "#8aa3c9", gloss: 0.6}
    - {shape: slab, points: [[-0.27, 0.17], [-0.35, 0.22], [-0.4, 0.11], [-0.415, 0], [-0.4, -0.12], [-0.35, -0.24], [-0.27, -0.19]], thickness: 0.05, round: 0.01, color: "#f0f7ff", gloss: 0.8, glow: 0.4}
    - {shape: box, size: [0.2, 0.2, 0.16], round: 0.03, at: [0.02, 0, 0], color: "#566c94", color_to: "#7890b8", gloss: 0.6}
  _stone_axe_body:
    - {shape: tube, curved: true, points: [[0, 0, 0], [0.02, 0.3, 0], [0, 0.68, 0]], thickness: [0.12, 0.1, 0.11], sides: 8, color: "#743a16", color_to: "#a85a21"}
    - {shape: slab, points: [[0.17, 0.04], [0.05, 0.09], [-0.12, 0.11], [-0.3, 0.2], [-0.36, 0.02], [-0.31, -0.19], [-0.12, -0.11], [0.05, -0.09], [0.17, -0.04]], thickness: 0.04, round: 0.07, smooth: false, at: [0, 0.5, 0], color: "#5f6b85", color_to: "#a8b3c7"}
    - {shape: box, size: [0.05, 0.28, 0.2], round: 0.025, turn: [0, 0, 32], at: [0, 0.5, 0], mirror: true, color: "#58b52c"}  # vine lashing
  stone_axe:
    - {use: _stone_axe_body, size: 1.08, turn: [-22, 0, -32], at: [-0.14, 0.06, 0.12]}
  _hatchet_body:
    - {shape: tube, curved: true, points: [[0.02, 0, 0], [-0.01, 0.25, 0], [0.01, 0.5, 0], [0, 0.8, 0]], thickness: [0.12, 0.1, 0.11], sides: 10, color: "#b86828", color_to: "#e69a42"}
    - {shape: tube, points: [[0.02, 0, 0], [-0.01, 0.28, 0]], thickness: [0.15, 0.125], sides: 10, color: "#1a6fd6", gloss: 0.5}
    - {size: 0.17, at: [0.02, 0, 0], color: "#1a6fd6", gloss: 0.5}
    - {use: _axe_head, at: [0, 0.64, 0]}
  hatchet:
    - {use: _hatchet_body, turn: [-22, 0, -32], at: [-0.17, 0.08, 0.14]}
  _felling_axe_body:
    - {shape: cylinder, size: [0.11, 1.04, 0.11], at: [0, 0.52, 0], color: "#5f3015", color_to: "#a85a21"}
    - {shape: ring, size: 0.15, thickness: 0.4, at: [0, 0.1, 0], copies: 5, step: [0, 0.055, 0], color: "#2f3550"}
    - {size: 0.17, copies: 2, step: [0, 1.04, 0], color: "#ffc21a", gloss: 0.8}
    - {shape: slab, points: [[0, 0.09], [0.13, 0.11], [0.28, 0.22], [0.34, 0], [0.28, -0.22], [0.13, -0.11], [0, -0.09]], thickness: 0.08, round: 0.03, at: [0, 0.8, 0], mirror: true, color: "#c4142a", color_to: "#ff3c3c", gloss: 0.7}
    - {shape: slab, points: [[0.26, 0.2], [0.33, 0.27], [0.39, 0.14], [0.41, 0], [0.39, -0.14], [0.33, -0.27], [0.26, -0.2]], thickness: 0.05, round: 0.01, at: [0, 0.8, 0], mirror: true, color: "#dcebff", gloss: 0.8, glow: 0.4}
    - {shape: box, size: [0.15, 0.24, 0.17], round: 0.03, at: [0, 0.8, 0], color: "#ffc21a", gloss: 0.8}
  felling_axe:
    - {use: _felling_axe_body, turn: [-22, 0, -26], at: [-0.3, 0.08, 0.18]}

  # Picks
  _chisel_body:
    - {shape: slab, points: [[-0.095, 0.06], [0.095, 0.06], [0.075, 0.24], [0.04, 0.36], [-0.04, 0.36], [-0.075, 0.24]], thickness: 0.06, round: 0, color: "#7890b8", color_to: "#566c94", gloss: 0.7}
    - {shape: box, size: [0.195, 0.08, 0.06], round: 0.008, turn: [20, 0, 0], at: [0, 0.03, -0.005], color: "#f0f7ff", glow: 0.5}  # bevel
    - {shape: lathe, curved: true, points: [[0.06, 0.38], [0.075, 0.46], [0.1, 0.6], [0.075, 0.7]], color: "#f0560f", color_to: "#ff8f24", gloss: 0.5}
    - {shape: cylinder, size: [0.16, 0.06, 0.16], at: [0, 0.38, 0], copies: 2, step: [0, 0.32, 0], color: "#566c94", gloss: 0.7}
  chisel:
    - {use: _chisel_body, size: [1.15, 1, 1.15], turn: [-18, 0, -38], at: [-0.13, 0.13, 0.12]}
    - {use: _nature_rock, size: [0.26, 0.16, 0.22], at: [-0.2, 0.06, 0.04]}
    - {use: _nature_rock, size: 0.1, at: [0.08, 0.05, 0.2]}
  _pickaxe_body:
    - {shape: cylinder, size: [0.12, 0.84, 0.12], taper: 0.85, at: [0, 0.42, 0], color: "#85451b", color_to: "#cf8232"}
    - {shape: ring, size: 0.16, thickness: 0.4, at: [0, 0.03, 0], copies: 4, step: [0, 0.06, 0], color: "#22a83c"}
    - {shape: tube, curved: true, points: [[0, 0.73, 0], [0.22, 0.69, 0], [0.42, 0.54, 0]], thickness: [0.17, 0.14, 0.015], sides: 6, mirror: true, color: "#465a85", color_to: "#9cb4d9", gloss: 0.7}
    - {shape: box, size: [0.17, 0.2, 0.18], round: 0.03, at: [0, 0.72, 0], color: "#465270", gloss: 0.6}
  pickaxe:
    - {use: _pickaxe_body, turn: [-22, 0, -32], at: [-0.26, 0.06, 0.14]}
  _golden_pickaxe_body:
    - {shape: cylinder, size: [0.12, 0.94, 0.12], at: [0, 0.47, 0], color: "#5a1fa8", color_to: "#9a3fe0", gloss: 0.6}
    - {shape: ring, size: 0.17, thickness: 0.3, at: [0, 0.3, 0], copies: 2, step: [0, 0.33, 0], color: "#ffc21a", gloss: 0.8}
    - {size: 0.19, color: "#ffc21a", gloss: 0.8}
    - {shape: tube, curved: true, points: [[0, 0.87, 0], [0.26, 0.82, 0], [0.48, 0.6, 0]], thickness: [0.23, 0.19, 0.015], sides: 6, mirror: true, color: "#f08a00", color_to: "#ffe03d", gloss: 0.9, glow: 0.2}
    - {shape: box, size: [0.23, 0.26, 0.23], round: 0.04, at: [0, 0.86, 0], color: "#f59f00", color_to: "#ffd633", gloss: 0.8}
    - {shape: cone, size: [0.15, 0.15, 0.15], at: [0, 1.05, 0], color: "#ffd633", gloss: 0.8}
    - {use: _goods_gem, size: 0.18, at: [0, 0.86, 0.13]}
  golden_pickaxe:
    - {use: _golden_pickaxe_body, turn: [-22, 0, -28], at: [-0.29, 0.09, 0.18]}
    - {use: _goods_sparkle, size: 0.24, at: [-0.32, 0.72, 0.1]}
    - {use: _goods_sparkle, size: 0.17, at: [0.24, 0.36, 0.1]}

  # Fire
  _matchbox_body:
    - {shape: box, size: [0.42, 0.17, 0.38], at: [-0.08, 0.085, 0], color: "#1a62d6"}
    - {shape: box, size: [0.36, 0.1, 0.02], at: [-0.08, 0.085, 0.185], color: "#6b2a16"}  # striker
    - {shape: box, size: [0.33, 0.02, 0.29], at: [-0.08, 0.165, 0], color: "#ffe14d"}
    - {use: _island_flame, size: [0.26, 0.25, 0.04], turn: [-90, 0, 0], at: [-0.09, 0.18, 0.125], color: "#f02d1f"}
    - {shape: box, size: [0.26, 0.11, 0.34], at: [0.22, 0.065, 0], color: "#fff6e6"}  # tray
    - {shape: box, size: [0.2, 0.04, 0.04], at: [0.19, 0.13, -0.115], copies: 4, step: [0, 0, 0.077], color: "#e09a42"}
    - {size: [0.09, 0.07, 0.07], at: [0.29, 0.14, -0.115], copies: 4, step: [0, 0, 0.077], sides: 8, color: "#f02d2d", gloss: 0.5}
  matchbox:
    - {use: _matchbox_body, turn: [18, -18, 0], at: [0, 0.06, 0.06]}
    - {shape: tube, points: [[-0.12, 0.2, -0.14], [0.06, 0.5, -0.14]], thickness: 0.05, sides: 6, color: "#cf8232"}
    - {use: _island_flame, size: 0.3, at: [0.07, 0.48, -0.16]}
    - {size: 0.09, at: [0.06, 0.5, -0.1], sides: 8, color: "#d9142e"}
  _fire_torch_body:
    - {shape: cylinder, size: [0.09, 0.5, 0.09], taper: 1.7, at: [0, 0.25, 0], color: "#6b3414", color_to: "#a85a21"}
    - {size: 0.11, color: "#6b3414"}
    - {shape: cylinder, size: [0.17, 0.05, 0.17], at: [0, 0.36, 0], color: "#4a5570", gloss: 0.6}
    - {size: [0.27, 0.11, 0.27], turn: [0, 0, 10], at: [0, 0.46, 0], copies: 3, step: [0, 0.065, 0], color: "#b89668", color_to: "#fff0d0"}  # rag
  fire_torch:
    - {use: _fire_torch_body, size: 1.05, turn: [-10, 0, -28], at: [-0.22, 0.05, 0.12]}
    - {use: _island_flame, size: [0.58, 0.56, 0.5], turn: [-10, 0, -5], at: [0.08, 0.54, 0]}
    - {size: 0.06, at: [-0.17, 0.92, 0], copies: 2, step: [0.5, 0.1, 0], sides: 6, color: "#ff7a14", glow: 1}  # sparks
  brazier:
    - {shape: tube, curved: true, points: [[0, 0.34, 0.2], [0, 0.2, 0.22], [0, 0.06, 0.3], [0, 0.05, 0.38]], thickness: 0.09, sides: 8, turn: [0, 45, 0], copies: 4, spin: [0, 90, 0], color: "#2f3550", gloss: 0.5}
    - {size: 0.13, at: [0.27, 0.065, 0.27], copies: 4, spin: [0, 90, 0], color: "#ffb310", gloss: 0.7}
    - {shape: lathe, curved: true, points: [[0.12, 0.22], [0.32, 0.32], [0.41, 0.53]], sides: 20, color: "#2a2f47", color_to: "#566380", gloss: 0.6}
    - {shape: ring, size: 0.9, thickness: 0.09, at: [0, 0.53, 0], sides: 20, color: "#ffb310", gloss: 0.7}
    - {size: 0.07, at: [0, 0.41, 0.36], copies: 12, spin: [0, 30, 0], sides: 8, color: "#ffb310", gloss: 0.7}
    - {size: 0.19, at: [0, 0.56, 0.28], copies: 10, spin: [0, 36, 0], sides: 6, smooth: false, color: "#ff3d14", color_to: "#4f1a14", glow: 0.5}  # coals
    - {use: _island_flame, size: [0.72, 0.64, 0.6], at: [0, 0.52, 0]}
    - {use: _island_flame, size: 0.42, turn: [0, 0, -14], at: [0.19, 0.55, 0.04], mirror: true}
