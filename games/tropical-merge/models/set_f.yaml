# Garden, beach and winter decorations, from the picket fence to the golden admiral.
models:
  picket_fence:
    - {use: _picket_fence_run, turn: [0, -15, 0]}
  _picket_fence_run:
    - {shape: box, size: [1, 0.07, 0.05], at: [0, 0.17, -0.05], copies: 2, step: [0, 0.24, 0], color: "#1890e0"}
    - {shape: slab, points: [[-0.07, 0], [0.07, 0], [0.07, 0.54], [0, 0.68], [-0.07, 0.54]], thickness: 0.05, round: 0.005, smooth: false, at: [-0.4, 0, 0], copies: 5, step: [0.2, 0, 0], color: "#e4f2fc", color_to: "#ffffff", glow: 0.6}
    - {size: [0.26, 0.18, 0.18], at: [0.3, 0.06, 0.12], mirror: true, color: "#0d6b40", color_to: "#45c043"}
    - {use: _island_red, size: 0.23, at: [-0.32, 0.2, 0.19]}
    - {use: _island_yellow, size: 0.18, at: [-0.1, 0.1, 0.2]}
    - {use: _island_pink, size: 0.22, at: [0.31, 0.19, 0.19]}
  garden_bench:
    - {use: _garden_bench_seat, turn: [0, -22, 0]}
  _garden_bench_seat:
    - {shape: box, size: [0.92, 0.055, 0.105], at: [0, 0.29, -0.08], copies: 3, step: [0, 0, 0.125], color: "#ffa940", gloss: 0.4}
    - {shape: box, size: [0.92, 0.1, 0.05], at: [0, 0.43, -0.16], turn: [-12, 0, 0], copies: 3, step: [0, 0.135, -0.028], color: "#d9702a", color_to: "#f59a38", gloss: 0.4}
    - {shape: tube, points: [[0.39, 0, -0.22], [0.39, 0.28, -0.17], [0.39, 0.76, -0.28]], thickness: 0.07, sides: 8, mirror: true, color: "#26386a", color_to: "#4f74b8", gloss: 0.5}
    - {shape: tube, points: [[0.44, 0.52, -0.2], [0.44, 0.5, 0.08], [0.44, 0.44, 0.2], [0.42, 0.28, 0.18], [0.42, 0.14, 0.18], [0.44, 0, 0.23]], curved: true, thickness: 0.07, sides: 8, mirror: true, color: "#26386a", color_to: "#4f74b8", gloss: 0.5}  # arms and front legs
    - {size: 0.11, at: [0.44, 0.04, 0.23], mirror: true, color: "#26386a", color_to: "#4f74b8", gloss: 0.5}
    - {shape: box, size: [0.25, 0.25, 0.11], round: 0.055, at: [-0.2, 0.44, -0.05], turn: [-22, 0, 10], color: "#f02f80", color_to: "#ff8ab8"}  # a cushion
  bird_bath:
    - {shape: lathe, points: [[0.26, 0], [0.26, 0.06], [0.13, 0.12], [0.08, 0.2], [0.12, 0.32], [0.08, 0.44], [0.26, 0.52], [0.38, 0.62]], sides: 20, color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: ring, size: 0.82, at: [0, 0.63, 0], thickness: 0.1, sides: 24, color: "#e6ebf5"}
    - {shape: cylinder, size: [0.7, 0.03, 0.7], at: [0, 0.63, 0], sides: 20, color: "#22bdf0", gloss: 0.7, glow: 0.2}
    - {shape: ring, size: 0.26, at: [0.1, 0.645, 0.1], thickness: 0.08, color: "#d2f5ff", glow: 0.5}
    - {use: _bird_bath_bird, at: [-0.22, 0.66, -0.06]}
    - {use: _island_tuft, size: 0.55, at: [0.25, 0, 0.14]}
  _bird_bath_bird:
    - {size: [0.32, 0.26, 0.24], at: [0, 0.13, 0], color: "#ff7a2e", color_to: "#f0303a"}
    - {size: 0.22, at: [0.08, 0.3, 0.02], color: "#ff3f34"}
    - {shape: tube, points: [[-0.08, 0.14, 0], [-0.24, 0.28, 0]], thickness: [0.13, 0.06], sides: 8, color: "#b81830"}
    - {size: [0.2, 0.13, 0.07], at: [-0.04, 0.16, 0.11], turn: [0, 0, -20], color: "#b81830"}
    - {shape: cone, size: [0.08, 0.12, 0.08], at: [0.23, 0.29, 0.04], turn: [0, 0, -95], color: "#ffd230"}
    - {use: _goods_eye, size: 0.09, at: [0.1, 0.35, 0.115], turn: [-32, 0, 0]}
  signpost:
    - {shape: box, size: [0.11, 1.12, 0.11], at: [0, 0.56, -0.04], color: "#8f5226", color_to: "#c9803a"}
    - {size: 0.14, at: [0, 1.15, -0.04], color: "#eab066"}
    - {use: _signpost_arrow, at: [0.04, 0.97, 0.05], turn: [-12, 0, 8], color: "#f0483e"}
    - {use: _signpost_arrow, at: [-0.04, 0.7, 0.05], turn: [-12, 0, 184], color: "#ffc81f"}
    - {use: _signpost_arrow, size: 0.9, at: [0.04, 0.42, 0.05], turn: [-12, 0, -8], color: "#1890e0"}
    - {shape: box, size: [0.36, 0.04, 0.03], at: [0.02, 0.975, 0.09], turn: [0, 0, 8], color: "#fffaf0", glow: 0.25}  # lettering
    - {shape: box, size: [0.36, 0.04, 0.03], at: [-0.02, 0.71, 0.09], turn: [0, 0, 4], color: "#8f5226"}
    - {shape: box, size: [0.3, 0.04, 0.03], at: [0.02, 0.43, 0.09], turn: [0, 0, -8], color: "#fffaf0", glow: 0.25}
    - {use: _island_rubble, size: 1.2, at: [-0.03, 0, 0.04]}
  _signpost_arrow:
    - {shape: slab, points: [[-0.33, -0.1], [0.22, -0.1], [0.38, 0], [0.22, 0.1], [-0.33, 0.1], [-0.27, 0]], thickness: 0.05, round: 0.005, smooth: false, color: "#ffffff", glow: 0.2}
  rope_swing:
    - {shape: tube, points: [[-0.35, 0, -0.04], [-0.38, 0.4, -0.04], [-0.31, 0.85, -0.04], [-0.05, 1, 0], [0.46, 1.02, 0]], curved: true, thickness: [0.24, 0.16, 0.14, 0.11, 0.08], sides: 10, color: "#8f5226", color_to: "#c9803a"}
    - {size: [0.46, 0.36, 0.4], at: [-0.3, 1.04, -0.1], color: "#0d6b40", color_to: "#45c043"}
    - {size: [0.42, 0.28, 0.3], at: [0, 1.12, -0.15], color: "#0d6b40", color_to: "#45c043"}
    - {size: [0.3, 0.2, 0.24], at: [0.3, 1.09, -0.14], color: "#0d6b40", color_to: "#45c043"}
    - {use: _island_pink, size: 0.19, at: [-0.3, 1.14, 0.1]}
    - {shape: tube, points: [[-0.04, 1, 0], [-0.04, 0.27, 0.1]], thickness: 0.045, sides: 8, copies: 2, step: [0.36, 0, 0], color: "#ffe9b0", glow: 0.2}
    - {shape: ring, size: 0.16, at: [-0.04, 1, 0], turn: [0, 0, 90], thickness: 0.28, copies: 2, step: [0.36, 0.015, 0], color: "#ffe9b0"}
    - {shape: box, size: [0.52, 0.07, 0.22], at: [0.14, 0.26, 0.1], round: 0.03, color: "#f0483e", gloss: 0.5}
  picnic_table:
    - {use: _picnic_table_set, turn: [0, -55, 0]}
    - {shape: cylinder, size: [0.2, 0.12, 0.2], at: [-0.06, 0.56, -0.12], taper: 1.25, color: "#8f5226", color_to: "#c9803a"}  # a basket
    - {shape: ring, size: 0.25, at: [-0.06, 0.63, -0.12], turn: [90, 0, 0], thickness: 0.13, color: "#eab066"}
    - {size: 0.11, at: [-0.105, 0.64, -0.1], color: "#7fd83c", gloss: 0.6}
    - {size: 0.11, at: [-0.01, 0.64, -0.1], color: "#ffc81f", gloss: 0.6}
  _picnic_table_set:
    - {shape: box, size: [0.74, 0.06, 0.42], at: [0, 0.46, 0], color: "#fffaf0", glow: 0.25}
    - {shape: box, size: [0.15, 0.066, 0.143], round: 0.005, at: [-0.298, 0.46, 0.141], copies: 3, step: [0.298, 0, 0], color: "#f0303a"}  # checks
    - {shape: box, size: [0.15, 0.066, 0.143], round: 0.005, at: [-0.298, 0.46, -0.141], copies: 3, step: [0.298, 0, 0], color: "#f0303a"}
    - {shape: box, size: [0.15, 0.066, 0.143], round: 0.005, at: [0.149, 0.46, 0], mirror: true, color: "#f0303a"}
    - {shape: box, size: [0.74, 0.055, 0.16], at: [0, 0.24, -0.38], copies: 2, step: [0, 0, 0.76], color: "#f0a550"}
    - {shape: box, size: [0.06, 0.06, 0.86], at: [0.29, 0.19, 0], mirror: true, color: "#a5652f"}
    - {shape: box, size: [0.06, 0.5, 0.08], at: [0.29, 0.22, 0.2], turn: [-25, 0, 0], copies: 2, spin: [0, 180, 0], mirror: true, color: "#8f5226", color_to: "#c9803a"}
  old_anchor:
    - {size: [0.8, 0.18, 0.55], at: [0, 0.03, 0], color: "#e0a850", color_to: "#ffe2a0"}
    - {use: _old_anchor_iron, at: [0, 0.06, 0.06], turn: [-12, 0, -10]}
    - {use: _goods_star, size: 0.25, at: [-0.22, 0.11, 0.26], turn: [-50, 0, 15], color: "#ff6a3a"}
  _old_anchor_iron:
    - {shape: tube, points: [[0, 0.06, 0], [0, 0.88, 0]], thickness: [0.15, 0.11], sides: 10, color: "#26386a", color_to: "#4f74b8", gloss: 0.5}
    - {shape: tube, points: [[-0.37, 0.38, 0], [-0.26, 0.17, 0], [0, 0.08, 0], [0.26, 0.17, 0], [0.37, 0.38, 0]], curved: true, thickness: [0.09, 0.15, 0.09], sides: 10, color: "#26386a", color_to: "#4f74b8", gloss: 0.5}
    - {shape: slab, points: [[-0.13, -0.04], [0.13, -0.04], [0, 0.2]], thickness: 0.07, at: [0.36, 0.36, 0], turn: [0, 0, -18], mirror: true, color: "#26386a", color_to: "#4f74b8", gloss: 0.5}
    - {shape: tube, points: [[-0.24, 0.75, 0], [0.24, 0.75, 0]], thickness: 0.1, sides: 10, color: "#26386a", color_to: "#4f74b8", gloss: 0.5}
    - {size: 0.14, at: [0.25, 0.75, 0], mirror: true, color: "#d9702a"}
    - {shape: ring, size: 0.28, at: [0, 0.98, 0], turn: [90, 0, 0], thickness: 0.25, sides: 18, color: "#b0501f", color_to: "#f08a38"}
    - {shape: ring, size: 0.21, at: [0, 0.38, 0], turn: [0, 0, 18], thickness: 0.25, copies: 3, step: [0, 0.075, 0], color: "#ffd98a"}  # rope
  beach_tent:
    - {use: _beach_tent_canvas, turn: [0, -25, 0]}
  _beach_tent_canvas:
    - {shape: slab, points: [[-0.45, 0], [0.45, 0], [0, 0.7]], thickness: 0.125, round: 0, smooth: false, at: [0, 0, -0.25], copies: 3, step: [0, 0, 0.25], color: "#ff6a1f", color_to: "#ff9a2e", glow: 0.45}
    - {shape: slab, points: [[-0.45, 0], [0.45, 0], [0, 0.7]], thickness: 0.125, round: 0, smooth: false, at: [0, 0, -0.125], copies: 2, step: [0, 0, 0.25], color: "#fffaf0", glow: 0.25}
    - {shape: slab, points: [[-0.22, 0], [0.22, 0], [0, 0.56]], thickness: 0.01, round: 0, at: [0, 0, 0.32], color: "#4a1c30"}  # the doorway
    - {shape: tube, points: [[0, 0.58, 0.32], [0.12, 0.34, 0.33], [0.25, 0.2, 0.33], [0.26, 0.01, 0.33]], curved: true, thickness: [0.03, 0.09, 0.05, 0.1], sides: 8, mirror: true, color: "#fffaf0", glow: 0.25}
    - {shape: box, size: [0.32, 0.025, 0.22], at: [0, 0.013, 0.42], color: "#1890e0"}
    - {shape: tube, points: [[0, 0.7, -0.34], [0, 0.7, 0.36]], thickness: 0.05, sides: 8, color: "#8f5226", color_to: "#c9803a"}
    - {use: _island_flag, size: 1.4, at: [0, 0.68, 0.3], color: "#1890e0"}
  lifeguard_chair:
    - {use: _lifeguard_chair_tower, turn: [0, -22, 0]}
  _lifeguard_chair_tower:
    - {shape: tube, points: [[0.28, 0, 0.24], [0.18, 0.7, 0.13], [0.2, 0.88, 0.13]], thickness: 0.07, sides: 8, copies: 2, spin: [0, 180, 0], mirror: true, color: "#fffaf0", glow: 0.25}
    - {shape: box, size: [0.48, 0.05, 0.06], at: [0, 0.16, 0.215], color: "#fffaf0", glow: 0.25}
    - {shape: box, size: [0.42, 0.05, 0.06], at: [0, 0.34, 0.19], copies: 2, step: [0, 0.18, -0.03], color: "#fffaf0", glow: 0.25}
    - {shape: box, size: [0.46, 0.08, 0.38], at: [0, 0.72, 0], round: 0.03, color: "#d0202a", color_to: "#ff4a3a", gloss: 0.35}
    - {shape: box, size: [0.44, 0.42, 0.06], at: [0, 0.98, -0.16], round: 0.03, color: "#d0202a", color_to: "#ff4a3a", gloss: 0.35}
    - {shape: box, size: [0.08, 0.05, 0.36], at: [0.22, 0.89, 0], mirror: true, color: "#ffd230"}
    - {shape: box, size: [0.24, 0.08, 0.02], at: [0, 1.01, -0.125], color: "#fffaf0", glow: 0.25}
    - {shape: box, size: [0.08, 0.24, 0.02], at: [0, 1.01, -0.125], color: "#fffaf0", glow: 0.25}
    - {use: _island_buoy, size: 0.38, at: [0.35, 0.3, 0.22], turn: [-12, 30, 45]}
  dolphin_statue:
    - {shape: cylinder, size: [0.68, 0.13, 0.62], at: [0, 0.065, 0], sides: 8, smooth: false, color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: tube, points: [[-0.12, 0.1, 0], [-0.02, 0.3, -0.04], [0.03, 0.62, -0.06]], curved: true, thickness: [0.36, 0.17, 0.1], color: "#19bfc4", color_to: "#e8fbff", gloss: 0.6}  # a waterspout
    - {size: [0.18, 0.14, 0.18], at: [0, 0.16, 0.17], copies: 7, spin: [0, 51.4, 0], color: "#6fe0f0", color_to: "#ffffff"}
    - {use: _dolphin_statue_body, at: [0, 0.74, 0.02], turn: [-20, 0, 8]}
  _dolphin_statue_body:
    - {shape: tube, points: [[-0.38, -0.26, 0], [-0.29, -0.05, 0], [-0.1, 0.1, 0], [0.1, 0.12, 0], [0.25, 0.06, 0]], curved: true, thickness: [0.07, 0.19, 0.3, 0.32, 0.27], color: "#1f6fe8", color_to: "#45b8fc", gloss: 0.6}
    - {size: 0.28, at: [0.24, 0.065, 0], color: "#2582ec", color_to: "#42b4fc", gloss: 0.6}
    - {shape: tube, points: [[-0.27, -0.1, 0.03], [-0.08, 0.02, 0.05], [0.12, 0.04, 0.05], [0.3, -0.02, 0.04]], curved: true, thickness: [0.06, 0.19, 0.21, 0.13], color: "#d2f0ff", glow: 0.3}  # the belly
    - {size: [0.28, 0.11, 0.13], at: [0.38, -0.03, 0.01], turn: [0, 0, -22], color: "#1f6fe8", color_to: "#45b8fc", gloss: 0.6}
    - {shape: tube, points: [[0.02, 0.2, 0], [-0.06, 0.34, 0], [-0.19, 0.41, 0]], curved: true, thickness: [0.24, 0.13, 0.01], size: [1, 1, 0.4], color: "#1f6fe8", color_to: "#45b8fc", gloss: 0.6}
    - {size: [0.11, 0.25, 0.05], at: [0.04, -0.05, 0.16], turn: [0, 0, -35], color: "#1f6fe8", gloss: 0.6}
    - {size: [0.22, 0.1, 0.07], at: [-0.45, -0.31, 0], turn: [0, 0, 25], color: "#1f6fe8", color_to: "#45b8fc", gloss: 0.6}
    - {size: [0.22, 0.1, 0.07], at: [-0.33, -0.34, 0], turn: [0, 0, -55], color: "#1f6fe8", color_to: "#45b8fc", gloss: 0.6}
    - {use: _goods_eye, size: 0.1, at: [0.25, 0.1, 0.135], turn: [-15, 10, 0]}
  stone_well:
    - {shape: cylinder, size: [0.6, 0.3, 0.6], at: [0, 0.15, 0], color: "#4a5570"}
    - {shape: box, size: [0.22, 0.115, 0.13], at: [0, 0.06, 0.28], round: 0.035, copies: 9, spin: [0, 40, 0], color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: box, size: [0.22, 0.115, 0.13], at: [0, 0.18, -0.28], round: 0.035, copies: 9, spin: [0, 40, 0], color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: box, size: [0.23, 0.115, 0.14], at: [0, 0.3, 0.29], round: 0.035, copies: 9, spin: [0, 40, 0], color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: cylinder, size: [0.48, 0.02, 0.48], at: [0, 0.31, 0], color: "#22bdf0", gloss: 0.7, glow: 0.2}
    - {shape: box, size: [0.08, 0.68, 0.08], at: [0.3, 0.66, 0], mirror: true, color: "#8f5226", color_to: "#c9803a"}
    - {shape: box, size: [0.52, 0.06, 0.4], at: [0.2, 1.04, -0.04], turn: [0, 0, -33], mirror: true, color: "#d8302e", color_to: "#ff7048"}
    - {shape: tube, points: [[0, 1.2, -0.25], [0, 1.2, 0.18]], thickness: 0.08, sides: 8, color: "#b81830"}
    - {shape: tube, points: [[-0.3, 0.8, 0], [0.42, 0.8, 0], [0.42, 0.67, 0], [0.52, 0.67, 0]], thickness: 0.05, sides: 8, color: "#8f5226"}  # the windlass
    - {shape: cylinder, size: [0.11, 0.2, 0.11], at: [0, 0.8, 0], turn: [0, 0, 90], color: "#ffe9b0"}
    - {shape: cylinder, size: [0.03, 0.2, 0.03], at: [0, 0.7, 0.03], color: "#ffe9b0"}
    - {shape: cylinder, size: [0.14, 0.14, 0.14], at: [0, 0.55, 0.03], taper: 1.3, color: "#c9803a", color_to: "#ffb050"}
  hot_spring:
    - {shape: cylinder, size: [0.86, 0.11, 0.76], at: [0, 0.055, 0], sides: 20, color: "#2fe0d8", gloss: 0.7, glow: 0.3}
    - {use: _nature_rock, size: [0.27, 0.2, 0.2], at: [0, 0.08, 0.41], copies: 11, spin: [0, 32.7, 0], color: "#75708f"}
    - {use: _nature_rock, size: 0.36, at: [-0.28, 0.16, -0.28]}
    - {use: _nature_rock, size: 0.3, at: [0.3, 0.14, -0.28]}
    - {shape: ring, size: 0.2, at: [-0.13, 0.112, 0.13], thickness: 0.12, color: "#fffaf0", glow: 0.25}
    - {size: 0.08, at: [0.08, 0.11, 0.2], copies: 2, step: [0.11, 0, -0.1], color: "#fffaf0", glow: 0.25}
    - {use: _hot_spring_steam, at: [0, 0.18, -0.08], size: 1.15}
    - {use: _hot_spring_steam, at: [-0.24, 0.22, 0], size: 0.85, copies: 2, step: [0.48, 0, 0]}
  _hot_spring_steam:
    - {shape: tube, points: [[0, 0, 0], [-0.05, 0.16, 0], [0.05, 0.36, 0], [-0.03, 0.54, 0], [0.02, 0.68, 0]], curved: true, thickness: [0.02, 0.1, 0.13, 0.09, 0.01], sides: 8, color: "#bfeef5", color_to: "#ffffff", gloss: 0, glow: 0.6}
  bronze_gong:
    - {shape: box, size: [0.09, 0.98, 0.09], at: [0.39, 0.49, 0], mirror: true, color: "#d0202a", color_to: "#ff4a3a", gloss: 0.35}
    - {shape: box, size: [0.16, 0.09, 0.34], at: [0.39, 0.045, 0], mirror: true, color: "#4a2430"}
    - {shape: tube, points: [[-0.52, 1.08, 0], [-0.36, 1, 0], [0, 0.98, 0], [0.36, 1, 0], [0.52, 1.08, 0]], curved: true, thickness: [0.06, 0.12, 0.12, 0.12, 0.06], sides: 8, color: "#d0202a", color_to: "#ff4a3a", gloss: 0.35}
    - {shape: tube, points: [[0.16, 0.98, 0], [0.12, 0.76, -0.04]], thickness: 0.035, sides: 6, mirror: true, color: "#4a2430"}
    - {size: [0.62, 0.62, 0.09], at: [0, 0.52, 0.03], turn: [-18, 0, 0], sides: 24, color: "#b8601a", color_to: "#f5a83a", gloss: 0.7, glow: 0.15}
    - {shape: ring, size: 0.65, at: [0, 0.52, 0.03], turn: [72, 0, 0], thickness: 0.08, sides: 24, color: "#e8900c", color_to: "#ffe24d", gloss: 0.8, glow: 0.2}
    - {shape: ring, size: 0.38, at: [0, 0.53, 0.065], turn: [72, 0, 0], thickness: 0.06, sides: 24, color: "#8f4416"}
    - {size: [0.19, 0.19, 0.12], at: [0, 0.535, 0.07], color: "#e8900c", color_to: "#ffe24d", gloss: 0.8, glow: 0.2}
    - {shape: tube, points: [[-0.22, 0.03, 0.32], [0.14, 0.07, 0.28]], thickness: 0.045, sides: 8, color: "#8f5226", color_to: "#c9803a"}  # the mallet
    - {size: 0.16, at: [0.16, 0.08, 0.28], color: "#fffaf0", glow: 0.25}
  topiary_crab:
    - {shape: cylinder, size: [0.34, 0.24, 0.34], at: [0, 0.12, 0], taper: 1.3, color: "#c04a22", color_to: "#f07a3a"}
    - {shape: ring, size: 0.5, at: [0, 0.25, 0], thickness: 0.16, color: "#ff8a48"}
    - {shape: cylinder, size: [0.4, 0.02, 0.4], at: [0, 0.25, 0], color: "#4a3028"}
    - {shape: cylinder, size: [0.08, 0.3, 0.08], at: [0, 0.4, 0], color: "#8f5226", color_to: "#c9803a"}
    - {size: [0.58, 0.36, 0.36], at: [0, 0.67, 0], color: "#075a34", color_to: "#2fa83c", gloss: 0}
    - {shape: tube, points: [[0.18, 0.66, 0], [0.37, 0.65, 0], [0.46, 0.53, 0]], curved: true, thickness: [0.1, 0.09, 0.04], sides: 7, copies: 3, step: [-0.055, -0.045, 0.06], mirror: true, color: "#075a34", color_to: "#2fa83c", gloss: 0}
    - {shape: tube, points: [[0.2, 0.72, 0], [0.35, 0.8, 0], [0.37, 0.92, 0]], curved: true, thickness: 0.1, sides: 7, mirror: true, color: "#075a34", color_to: "#2fa83c", gloss: 0}
    - {use: _topiary_crab_claw, at: [0.36, 0.93, 0], turn: [-20, 0, -5], mirror: true}
    - {shape: cylinder, size: [0.06, 0.16, 0.06], at: [0.1, 0.88, 0.04], mirror: true, color: "#075a34", color_to: "#2fa83c", gloss: 0}
    - {use: _goods_eye, size: 0.16, at: [0.1, 0.97, 0.08], turn: [-32, 0, 0], mirror: true}
    - {shape: tube, points: [[-0.08, 0.73, 0.165], [0, 0.68, 0.182], [0.08, 0.73, 0.165]], curved: true, thickness: 0.03, sides: 6, color: "#06331f"}
    - {use: _island_pink, size: 0.11, at: [0.17, 0.75, 0.15], mirror: true}
    - {use: _island_leaf, size: 0.4, at: [0.02, 0.36, 0.05], turn: [0, 0, -60], mirror: true}
  _topiary_crab_claw:
    - {shape: tube, points: [[-0.02, -0.02, 0], [0.08, 0.07, 0], [0.09, 0.19, 0], [0.01, 0.3, 0]], curved: true, thickness: [0.13, 0.17, 0.12, 0.02], sides: 8, color: "#075a34", color_to: "#2fa83c", gloss: 0}
    - {shape: tube, points: [[0.02, 0, 0], [-0.08, 0.08, 0], [-0.09, 0.23, 0]], curved: true, thickness: [0.13, 0.11, 0.02], sides: 8, color: "#075a34", color_to: "#2fa83c", gloss: 0}
  lily_fountain:
    - {shape: cylinder, size: [0.9, 0.13, 0.9], at: [0, 0.065, 0], sides: 24, color: "#8a78c8", color_to: "#c8bcf0"}
    - {shape: ring, size: 0.98, at: [0, 0.14, 0], thickness: 0.09, sides: 24, color: "#ece4ff"}
    - {shape: cylinder, size: [0.84, 0.02, 0.84], at: [0, 0.135, 0], sides: 24, color: "#22bdf0", gloss: 0.7, glow: 0.2}
    - {shape: cylinder, size: [0.22, 0.02, 0.2], at: [0.15, 0.155, 0.25], copies: 3, spin: [0, -100, 0], color: "#3fbf3c"}  # lily pads
    - {shape: cylinder, size: [0.09, 0.36, 0.09], at: [0, 0.3, 0], color: "#0d6b40", color_to: "#45c043"}
    - {size: [0.17, 0.34, 0.07], at: [0, 0.48, 0.16], turn: [66, 0, 0], copies: 8, spin: [0, 45, 0], color: "#f02f80", color_to: "#ff9ac8"}
    - {size: [0.14, 0.3, 0.06], at: [0, 0.56, -0.1], turn: [-32, 0, 0], copies: 6, spin: [0, 60, 0], color: "#ff5fa2", color_to: "#ffe0f0"}
    - {size: 0.15, at: [0, 0.6, 0], color: "#ffd230"}
    - {shape: tube, points: [[0, 0.6, 0], [0.07, 0.93, 0], [0.21, 0.96, 0], [0.34, 0.66, 0], [0.38, 0.14, 0]], curved: true, thickness: [0.05, 0.07, 0.035], sides: 8, copies: 2, spin: [0, 55, 0], mirror: true, color: "#38c8ff", color_to: "#d2f5ff", glow: 0.4}
    - {size: [0.08, 0.12, 0.08], at: [0, 1.1, 0], color: "#9ae6ff", glow: 0.4}
  lantern_tree:
    - {shape: tube, points: [[0, 0, 0], [-0.04, 0.25, 0], [0.03, 0.55, 0], [0, 0.9, 0]], curved: true, thickness: [0.26, 0.14, 0.12, 0.1], sides: 8, color: "#8f5226", color_to: "#c9803a"}
    - {shape: tube, points: [[0, 0.5, 0], [0.16, 0.72, 0], [0.34, 0.86, 0]], curved: true, thickness: [0.09, 0.05], sides: 8, mirror: true, color: "#8f5226", color_to: "#c9803a"}
    - {size: [0.6, 0.44, 0.46], at: [0, 1.06, -0.06], color: "#5a2ab0", color_to: "#c078f5"}
    - {size: [0.42, 0.3, 0.38], at: [0.29, 0.94, -0.02], mirror: true, color: "#5a2ab0", color_to: "#c078f5"}
    - {size: [0.36, 0.26, 0.3], at: [0, 0.95, 0.14], color: "#5a2ab0", color_to: "#c078f5"}
    - {use: _lantern_tree_lamp, at: [-0.38, 0.53, 0.08]}
    - {use: _lantern_tree_lamp, at: [0.38, 0.56, 0.08]}
    - {use: _lantern_tree_lamp, size: 0.9, at: [0.1, 0.64, 0.25]}
    - {size: 0.06, at: [-0.3, 1.06, 0.12], copies: 3, step: [0.26, 0.035, 0.035], color: "#ffe86a", glow: 1}
  _lantern_tree_lamp:
    - {shape: cylinder, size: [0.02, 0.3, 0.02], at: [0, 0.22, 0], sides: 6, color: "#4a2430"}
    - {size: [0.23, 0.24, 0.23], color: "#ff7a14", color_to: "#fff07a", glow: 0.85}
    - {shape: cylinder, size: [0.12, 0.27, 0.12], color: "#e0202a"}
    - {shape: cone, size: [0.06, 0.1, 0.06], at: [0, -0.18, 0], color: "#e0202a"}
  garden_gnome:
    - {size: [0.18, 0.13, 0.26], at: [0.11, 0.06, 0.1], mirror: true, color: "#6b3a1c", gloss: 0.5}
    - {size: [0.48, 0.48, 0.4], at: [0, 0.3, 0], color: "#1f6fe8", color_to: "#45b8fc", gloss: 0.6}
    - {shape: ring, size: [0.5, 0.7, 0.43], at: [0, 0.24, 0], thickness: 0.1, color: "#4a2430"}
    - {shape: tube, points: [[0.17, 0.46, 0], [0.29, 0.34, 0.05]], thickness: 0.13, sides: 8, mirror: true, color: "#1f6fe8", color_to: "#45b8fc", gloss: 0.6}
    - {size: 0.13, at: [0.31, 0.3, 0.07], mirror: true, color: "#ffc49a"}
    - {size: [0.38, 0.36, 0.36], at: [0, 0.65, 0.02], color: "#ffc49a", glow: 0.2}
    - {shape: slab, points: [[-0.19, 0.16], [0, 0.08], [0.19, 0.16], [0.16, -0.04], [0, -0.22], [-0.16, -0.04]], curved: true, thickness: 0.04, round: 0.05, at: [0, 0.5, 0.19], turn: [-18, 0, 0], color: "#fffaf0", glow: 0.25}  # the beard
    - {size: 0.11, at: [0, 0.64, 0.23], color: "#ff8070", gloss: 0.5}
    - {use: _goods_eye, size: 0.1, at: [0.08, 0.715, 0.17], turn: [-32, 0, 0], mirror: true}
    - {shape: tube, points: [[0, 0.75, -0.02], [0, 0.94, -0.1], [0.03, 1.1, -0.15], [0.13, 1.22, -0.17]], curved: true, thickness: [0.42, 0.27, 0.14, 0.02], color: "#d0202a", color_to: "#ff4a3a", gloss: 0.35}
    - {shape: cylinder, size: [0.07, 0.14, 0.07], at: [-0.36, 0.07, 0.2], color: "#fffaf0", glow: 0.25}  # a toadstool
    - {size: [0.22, 0.12, 0.22], at: [-0.36, 0.15, 0.2], color: "#d0202a", color_to: "#ff4a3a", gloss: 0.35}
    - {size: 0.05, at: [-0.4, 0.19, 0.24], copies: 2, step: [0.08, 0.005, -0.02], color: "#fffaf0", glow: 0.25}
  totem_pole:
    - {shape: cylinder, size: [0.48, 0.08, 0.44], at: [0, 0.04, 0], sides: 8, smooth: false, color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: cylinder, size: [0.26, 1.05, 0.26], at: [0, 0.55, 0], color: "#4a2430"}
    - {shape: box, size: [0.36, 0.33, 0.3], at: [0, 0.25, 0], round: 0.07, color: "#0a8f98", color_to: "#22d0c8"}
    - {shape: box, size: [0.36, 0.33, 0.3], at: [0, 0.6, 0], round: 0.07, color: "#d0202a", color_to: "#ff4a3a", gloss: 0.35}
    - {shape: box, size: [0.36, 0.35, 0.3], at: [0, 0.97, 0], round: 0.09, color: "#a5652f", color_to: "#e09a48"}
    - {use: _goods_eye, size: 0.13, at: [0.08, 0.31, 0.155], turn: [-15, 0, 0], copies: 3, step: [0, 0.36, 0], mirror: true}
    - {shape: box, size: [0.24, 0.09, 0.04], at: [0, 0.17, 0.145], copies: 2, step: [0, 0.355, 0], color: "#3a2010"}
    - {shape: box, size: [0.055, 0.06, 0.03], at: [0.035, 0.18, 0.165], round: 0.01, copies: 2, step: [0, 0.355, 0], mirror: true, color: "#fffaf0", glow: 0.25}
    - {shape: cone, size: [0.14, 0.18, 0.12], at: [0, 0.93, 0.21], turn: [105, 0, 0], color: "#ffd230"}
    - {size: [0.4, 0.12, 0.07], at: [0.32, 1.03, 0], turn: [0, 0, 20], mirror: true, color: "#d0202a", color_to: "#ff4a3a", gloss: 0.35}  # wings
    - {size: [0.36, 0.12, 0.07], at: [0.29, 0.92, 0.01], turn: [0, 0, 10], mirror: true, color: "#ffd230"}
    - {size: [0.28, 0.11, 0.07], at: [0.25, 0.83, 0.02], mirror: true, color: "#19bfc4"}
    - {shape: cone, size: [0.11, 0.14, 0.1], at: [0.11, 1.19, 0], turn: [0, 0, -15], mirror: true, color: "#19bfc4"}
  snow_globe:
    - {shape: lathe, points: [[0.37, 0], [0.37, 0.06], [0.31, 0.12], [0.28, 0.24]], sides: 24, color: "#d0202a", color_to: "#ff4a3a", gloss: 0.35}
    - {shape: ring, size: 0.62, at: [0, 0.24, 0], thickness: 0.1, sides: 24, color: "#e8900c", color_to: "#ffe24d", gloss: 0.8, glow: 0.2}
    - {use: _goods_star, size: 0.15, at: [0, 0.12, 0.34], turn: [-25, 0, 0]}
    - {use: _snow_globe_scene, at: [0, 0.64, 0.06], turn: [-32, 0, 0]}
  _snow_globe_scene:  # Flattened toward the viewer, because solids cannot be see-through.
    - {size: [0.82, 0.82, 0.1], sides: 28, color: "#8adcff", color_to: "#2578e8", gloss: 0.3, glow: 0.5}
    - {shape: ring, size: 0.85, turn: [90, 0, 0], thickness: 0.04, sides: 32, color: "#c8f0ff", glow: 0.6}
    - {shape: slab, points: [[-0.33, -0.22], [-0.15, -0.16], [0.14, -0.17], [0.33, -0.22], [0.19, -0.36], [0, -0.4], [-0.19, -0.36]], curved: true, thickness: 0.05, at: [0, 0, 0.04], color: "#ffffff", glow: 0.5}
    - {shape: cone, size: [0.36, 0.22, 0.1], at: [0, -0.08, 0.07], color: "#0d7b40", color_to: "#45c043", glow: 0.3}
    - {shape: cone, size: [0.28, 0.2, 0.1], at: [0, 0.03, 0.08], color: "#0d7b40", color_to: "#45c043", glow: 0.3}
    - {shape: cone, size: [0.2, 0.17, 0.1], at: [0, 0.13, 0.09], color: "#0d7b40", color_to: "#45c043", glow: 0.3}
    - {use: _goods_star, size: 0.14, at: [0, 0.23, 0.1]}
    - {size: 0.05, at: [0.3, -0.08, 0.04], sides: 8, copies: 4, spin: [0, 0, 29], color: "#ffffff", glow: 1}
    - {size: 0.045, at: [0.18, 0.06, 0.05], sides: 8, mirror: true, color: "#ffffff", glow: 1}
    - {size: 0.05, at: [-0.28, -0.07, 0.04], sides: 8, color: "#ffffff", glow: 1}
    - {shape: tube, points: [[-0.32, 0.08, 0.04], [-0.26, 0.22, 0.04], [-0.13, 0.31, 0.04]], curved: true, thickness: [0.02, 0.06, 0.02], sides: 8, color: "#ffffff", glow: 1}  # a glint
  ice_throne:
    - {use: _ice_throne_chair, turn: [0, -18, 0]}
    - {use: _goods_sparkle, size: 0.2, at: [0.36, 1.02, 0]}
  _ice_throne_chair:
    - {shape: box, size: [0.8, 0.09, 0.7], at: [0, 0.045, 0.03], color: "#2a70d8", color_to: "#7fd0ff", gloss: 0.7}
    - {shape: box, size: [0.54, 0.26, 0.44], at: [0, 0.21, 0], color: "#1f88e8", color_to: "#a8ecff", gloss: 0.8, glow: 0.25}
    - {shape: box, size: [0.42, 0.09, 0.38], at: [0, 0.37, 0.04], round: 0.045, color: "#6a3fd0", color_to: "#a070f5"}
    - {shape: box, size: [0.11, 0.44, 0.44], at: [0.28, 0.3, 0.02], mirror: true, color: "#1f88e8", color_to: "#a8ecff", gloss: 0.8, glow: 0.25}
    - {size: 0.16, at: [0.28, 0.57, 0.19], sides: 6, smooth: false, mirror: true, color: "#d2f5ff", gloss: 0.8, glow: 0.3}
    - {use: _ice_throne_shard, size: [1.25, 1, 1], at: [0, 0.25, -0.2]}
    - {use: _ice_throne_shard, size: [1, 0.82, 1], at: [0.12, 0.25, -0.21], turn: [0, 0, -7], mirror: true}
    - {use: _ice_throne_shard, size: [0.9, 0.68, 1], at: [0.22, 0.2, -0.22], turn: [0, 0, -16], mirror: true}
    - {use: _goods_flake, size: 0.4, at: [0, 0.74, -0.1], color: "#ffffff"}
  _ice_throne_shard:
    - {shape: lathe, points: [[0.07, 0], [0.1, 0.76], [0, 1]], sides: 6, smooth: false, color: "#1f88e8", color_to: "#a8ecff", gloss: 0.8, glow: 0.25}
  wind_sock:
    - {shape: cylinder, size: [0.34, 0.1, 0.34], at: [-0.3, 0.05, 0], taper: 0.75, sides: 8, smooth: false, color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: cylinder, size: [0.065, 1.1, 0.065], at: [-0.3, 0.6, 0], color: "#26386a", color_to: "#4f74b8", gloss: 0.5}
    - {size: 0.12, at: [-0.3, 1.17, 0], color: "#e8900c", color_to: "#ffe24d", gloss: 0.8, glow: 0.2}
    - {shape: tube, points: [[-0.15, 1.1, 0.03], [-0.3, 0.98, 0], [-0.2, 0.8, 0.03]], thickness: 0.025, sides: 6, color: "#fffaf0", glow: 0.25}
    - {use: _wind_sock_sleeve, at: [-0.16, 0.95, 0.03], turn: [0, 20, -100]}
  _wind_sock_sleeve:
    - {shape: cylinder, size: [0.34, 0.15, 0.34], at: [0, 0.075, 0], taper: 0.9, color: "#ff5a14", glow: 0.2}
    - {shape: cylinder, size: [0.305, 0.15, 0.305], at: [0.003, 0.22, 0], taper: 0.88, color: "#fffaf0", glow: 0.25}
    - {shape: cylinder, size: [0.27, 0.16, 0.27], at: [0.012, 0.365, 0], turn: [0, 0, -5], taper: 0.86, color: "#ff5a14", glow: 0.2}
    - {shape: cylinder, size: [0.23, 0.16, 0.23], at: [0.035, 0.51, 0], turn: [0, 0, -11], taper: 0.84, color: "#fffaf0", glow: 0.25}
    - {shape: cylinder, size: [0.195, 0.16, 0.195], at: [0.075, 0.65, 0], turn: [0, 0, -19], taper: 0.75, color: "#ff5a14", glow: 0.2}
    - {shape: cylinder, size: [0.3, 0.01, 0.3], color: "#8f2410"}  # the mouth
    - {shape: ring, size: 0.37, thickness: 0.1, sides: 18, color: "#fffaf0", glow: 0.25}
  sundial:
    - {shape: lathe, points: [[0.3, 0], [0.3, 0.08], [0.17, 0.13], [0.13, 0.36], [0.3, 0.44]], sides: 8, smooth: false, color: "#7f8fa8", color_to: "#cdd5df"}
    - {use: _sundial_face, at: [0, 0.5, 0], turn: [10, 0, 0]}
  _sundial_face:
    - {shape: cylinder, size: [0.8, 0.07, 0.8], sides: 24, color: "#ffe9a8", glow: 0.2}
    - {shape: ring, size: 0.86, at: [0, 0.02, 0], thickness: 0.08, sides: 24, color: "#e8900c", color_to: "#ffe24d", gloss: 0.8, glow: 0.2}
    - {shape: box, size: [0.035, 0.02, 0.1], at: [0, 0.035, 0.29], copies: 12, spin: [0, 30, 0], color: "#6b3a1c"}
    - {shape: cylinder, size: [0.24, 0.02, 0.24], at: [0, 0.035, 0], color: "#ff9a14"}
    - {shape: slab, points: [[-0.2, 0], [0.18, 0], [0.24, 0.42]], thickness: 0.04, round: 0.005, smooth: false, at: [0, 0.035, 0], turn: [0, 25, 0], color: "#0a7f88", color_to: "#22d0c8", gloss: 0.6}  # the gnomon
  moon_gate:
    - {shape: box, size: [0.98, 0.07, 0.32], at: [0, 0.035, 0], color: "#7f8fa8", color_to: "#cdd5df"}
    - {use: _moon_gate_circle, at: [0, 0.52, 0]}
    - {shape: box, size: [0.2, 0.26, 0.16], at: [0.37, 0.18, -0.01], mirror: true, color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: box, size: [0.46, 0.1, 0.16], at: [0, 0.98, 0], color: "#d0202a", color_to: "#ff4a3a", gloss: 0.35}
    - {shape: tube, points: [[-0.42, 1.13, 0], [-0.28, 1.05, 0], [0, 1.06, 0], [0.28, 1.05, 0], [0.42, 1.13, 0]], curved: true, size: [1, 1, 2], thickness: [0.02, 0.1, 0.14, 0.1, 0.02], sides: 6, color: "#0a6f88", color_to: "#22c8c8", gloss: 0.5}
    - {shape: tube, points: [[0.08, 0.69, 0], [-0.06, 0.66, 0], [-0.11, 0.53, 0], [-0.03, 0.41, 0], [0.13, 0.44, 0]], curved: true, thickness: [0.01, 0.08, 0.12, 0.09, 0.01], sides: 8, color: "#ffd84a", glow: 0.7}  # a crescent
    - {shape: cylinder, size: [0.015, 0.22, 0.015], at: [0, 0.79, 0], sides: 6, color: "#4a2430"}
    - {use: bush, size: 0.32, at: [0.36, 0.03, 0.17], mirror: true}
  _moon_gate_circle:
    - {shape: box, size: [0.19, 0.14, 0.16], at: [0, 0.41, 0], round: 0.03, copies: 14, spin: [0, 0, 25.71], color: "#a59ce0", color_to: "#d8d4f8"}
    - {shape: ring, size: [0.73, 2.4, 0.73], turn: [90, 0, 0], thickness: 0.07, sides: 28, color: "#d0202a", color_to: "#ff4a3a", gloss: 0.35}
  golden_admiral:
    - {shape: box, size: [0.7, 0.08, 0.52], at: [0, 0.04, 0], color: "#c4cde0", color_to: "#ffffff"}
    - {shape: box, size: [0.56, 0.26, 0.4], at: [0, 0.2, 0], color: "#1c2a78", color_to: "#3058c8", gloss: 0.5}
    - {shape: box, size: [0.62, 0.05, 0.44], at: [0, 0.34, 0], color: "#3058c8", gloss: 0.5}
    - {use: _goods_star, size: 0.17, at: [0, 0.17, 0.21]}
    - {size: [0.56, 0.36, 0.36], at: [0, 0.58, 0], sides: 20, color: "#e8900c", color_to: "#ffe24d", gloss: 0.8, glow: 0.2}
    - {shape: tube, points: [[0.18, 0.56, 0], [0.36, 0.53, 0], [0.4, 0.38, 0]], curved: true, thickness: [0.08, 0.075, 0.03], sides: 8, copies: 3, step: [-0.07, -0.01, 0.07], mirror: true, color: "#e8900c", color_to: "#ffe24d", gloss: 0.8, glow: 0.2}
    - {shape: tube, points: [[0.2, 0.62, 0], [0.36, 0.66, 0.04], [0.41, 0.76, 0.08]], curved: true, thickness: 0.09, sides: 8, mirror: true, color: "#e8900c", color_to: "#ffe24d", gloss: 0.8, glow: 0.2}
    - {use: _golden_admiral_claw, size: 0.9, at: [0.41, 0.77, 0.08], turn: [-20, 0, -12], mirror: true}
    - {size: 0.15, at: [0.09, 0.76, 0.12], mirror: true, color: "#fff4b8", gloss: 0.7, glow: 0.3}
    - {size: 0.075, at: [0.085, 0.78, 0.175], mirror: true, color: "#5a2c08", gloss: 0.8}
    - {shape: tube, points: [[-0.08, 0.63, 0.17], [0, 0.59, 0.182], [0.08, 0.63, 0.17]], curved: true, thickness: 0.025, sides: 6, color: "#7a3c08"}
    - {use: _golden_admiral_hat, at: [0, 0.81, 0.04], turn: [-20, 0, 0]}
    - {use: _goods_sparkle, size: 0.18, at: [-0.26, 1.2, 0]}
  _golden_admiral_claw:
    - {shape: tube, points: [[-0.02, -0.02, 0], [0.08, 0.07, 0], [0.09, 0.19, 0], [0.01, 0.3, 0]], curved: true, thickness: [0.13, 0.17, 0.12, 0.02], sides: 10, color: "#e8900c", color_to: "#ffe24d", gloss: 0.8, glow: 0.2}
    - {shape: tube, points: [[0.02, 0, 0], [-0.08, 0.08, 0], [-0.09, 0.23, 0]], curved: true, thickness: [0.13, 0.11, 0.02], sides: 10, color: "#e8900c", color_to: "#ffe24d", gloss: 0.8, glow: 0.2}
  _golden_admiral_hat:
    - {shape: slab, points: [[-0.31, -0.02], [0, 0.01], [0.31, -0.02], [0.19, 0.11], [0.11, 0.24], [0, 0.28], [-0.11, 0.24], [-0.19, 0.11]], curved: true, thickness: 0.08, round: 0.04, color: "#c87408", color_to: "#f5b020", gloss: 0.8, glow: 0.15}
    - {shape: tube, points: [[-0.31, -0.01, 0.04], [-0.19, 0.11, 0.04], [-0.11, 0.24, 0.04], [0, 0.28, 0.04], [0.11, 0.24, 0.04], [0.19, 0.11, 0.04], [0.31, -0.01, 0.04]], curved: true, thickness: 0.045, sides: 8, color: "#fff07a", gloss: 0.8, glow: 0.3}
    - {use: _goods_gem, size: 0.11, at: [0, 0.13, 0.09]}
