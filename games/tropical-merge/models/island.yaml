# The island's tile covers, scenery, buildings with their ruins, and decorations.
models:
  cloud:
    shadow: false
    parts:
      - {shape: ball, size: [1.15, 0.28, 0.95], at: [0, 0.13, 0], sides: 20, color: "#c4defa", color_to: "#ffffff", gloss: 0, glow: 0.62}
      - {shape: ball, size: [0.4, 0.3, 0.4], at: [-0.46, 0.15, 0.02], sides: 20, color: "#c4defa", color_to: "#ffffff", gloss: 0, glow: 0.62}
      - {shape: ball, size: [0.42, 0.3, 0.42], at: [0.45, 0.15, 0], sides: 20, color: "#c4defa", color_to: "#ffffff", gloss: 0, glow: 0.62}
      - {shape: ball, size: [0.48, 0.34, 0.44], at: [-0.22, 0.17, 0.28], sides: 20, color: "#c4defa", color_to: "#ffffff", gloss: 0, glow: 0.62}
      - {shape: ball, size: [0.42, 0.3, 0.42], at: [0.25, 0.15, 0.28], sides: 20, color: "#c4defa", color_to: "#ffffff", gloss: 0, glow: 0.62}
      - {shape: ball, size: [0.34, 0.24, 0.32], at: [0.02, 0.11, 0.52], sides: 20, color: "#c4defa", color_to: "#ffffff", gloss: 0, glow: 0.62}
      - {shape: ball, size: [0.48, 0.36, 0.46], at: [-0.22, 0.2, -0.27], sides: 20, color: "#c4defa", color_to: "#ffffff", gloss: 0, glow: 0.62}
      - {shape: ball, size: [0.46, 0.34, 0.46], at: [0.2, 0.19, -0.32], sides: 20, color: "#c4defa", color_to: "#ffffff", gloss: 0, glow: 0.62}
      - {shape: ball, size: [0.52, 0.36, 0.5], at: [-0.11, 0.29, 0], sides: 20, color: "#c4defa", color_to: "#ffffff", gloss: 0, glow: 0.62}
      - {shape: ball, size: [0.42, 0.3, 0.42], at: [0.21, 0.27, 0.02], sides: 20, color: "#c4defa", color_to: "#ffffff", gloss: 0, glow: 0.62}
  _island_tuft:
    - {shape: tube, points: [[0, 0, 0], [0.05, 0.14, 0], [0.16, 0.24, 0]], curved: true, thickness: [0.09, 0.11, 0.01], sides: 5, copies: 5, spin: [0, 72, 0], color: "#2f9e35", color_to: "#8fe03c"}
    - {shape: tube, points: [[0, 0, 0], [0, 0.18, 0], [0.03, 0.33, 0]], curved: true, thickness: [0.09, 0.11, 0.01], sides: 5, color: "#2f9e35", color_to: "#b5e84a"}
  weeds:
    - {use: _island_tuft, size: 1, at: [-0.4, 0, 0.03], turn: [0, 10, 0]}
    - {use: _island_tuft, size: 0.9, at: [0.41, 0, 0.05], turn: [0, 50, 0]}
    - {use: _island_tuft, size: 0.72, at: [-0.21, 0, 0.3], turn: [0, 90, 0]}
    - {use: _island_tuft, size: 0.78, at: [0.2, 0, 0.32], turn: [0, 140, 0]}
    - {use: _island_tuft, size: 0.5, at: [0, 0, 0.45], turn: [0, 200, 0]}
    - {use: _island_tuft, size: 0.65, at: [0.27, 0, -0.24], turn: [0, 30, 0]}
    - {use: _island_tuft, size: 0.6, at: [-0.25, 0, -0.26], turn: [0, 0, 0]}
    - {shape: ball, size: 0.07, at: [-0.37, 0.33, 0.04], color: "#ffd230"}
    - {shape: ball, size: 0.06, at: [0.24, 0.25, 0.34], color: "#ffd230"}
  _island_leaf:
    - {shape: slab, points: [[0, 0], [0.1, 0.08], [0.1, 0.18], [0, 0.32], [-0.1, 0.18], [-0.1, 0.08]], thickness: 0.01, curved: true, round: 0.025, color: "#1f8f45", color_to: "#6fd845"}
  _island_creeper:
    - {shape: tube, points: [[-0.48, 0, 0], [-0.45, 0.22, 0.04], [-0.28, 0.42, -0.03], [0, 0.52, 0.03], [0.28, 0.44, -0.03], [0.45, 0.22, 0.04], [0.48, 0, 0]], curved: true, thickness: [0.17, 0.12, 0.1, 0.11, 0.16], sides: 8, color: "#3c9a3a", color_to: "#8d3fc0", gloss: 0.35}
    - {shape: cone, size: [0.08, 0.15, 0.08], at: [0.53, 0.26, 0.04], turn: [0, 0, -70], mirror: true, sides: 6, color: "#7a35ab", color_to: "#e6b8ff"}
    - {shape: cone, size: [0.08, 0.15, 0.08], at: [0.3, 0.52, 0], turn: [0, 0, -25], mirror: true, sides: 6, color: "#7a35ab", color_to: "#e6b8ff"}
    - {shape: cone, size: [0.08, 0.15, 0.08], at: [0, 0.62, 0.03], sides: 6, color: "#7a35ab", color_to: "#e6b8ff"}
  vines:
    - {use: _island_creeper, size: [1, 0.95, 1], at: [0, 0, -0.04], turn: [0, 14, 0]}
    - {use: _island_creeper, size: [0.8, 0.66, 0.9], at: [-0.2, 0, 0.18], turn: [0, -48, 0]}
    - {shape: tube, points: [[-0.1, 0, 0.42], [0.12, 0.12, 0.42], [0.36, 0.1, 0.28], [0.46, 0.27, 0.18], [0.36, 0.38, 0.2], [0.29, 0.29, 0.24]], curved: true, thickness: [0.14, 0.11, 0.09, 0.03], sides: 8, color: "#3c9a3a", color_to: "#8d3fc0", gloss: 0.35}
    - {shape: cone, size: [0.08, 0.15, 0.08], at: [0.16, 0.22, 0.42], turn: [0, 0, 15], sides: 6, color: "#7a35ab", color_to: "#e6b8ff"}
    - {use: _island_leaf, size: 0.7, at: [0.36, 0.06, 0.33], turn: [-40, 0, -75]}
    - {use: _island_leaf, size: 0.7, at: [-0.4, 0.08, 0.1], turn: [-30, 0, 80]}
    - {use: _island_leaf, size: 0.6, at: [0.12, 0.48, -0.02], turn: [-20, 0, -30]}
    - {use: _island_leaf, size: 0.6, at: [0, 0.06, 0.48], turn: [-40, 0, 70]}
  _island_frond:
    - {shape: tube, points: [[0, 0, 0], [0.16, 0.11, 0], [0.35, 0.1, 0], [0.52, -0.08, 0]], curved: true, thickness: [0.02, 0.07, 0.085, 0.065, 0.004], sides: 4, size: [1, 1, 2.5], color: "#0f7d45", color_to: "#52cf3c", gloss: 0.25}
  _island_crown:
    - {use: _island_frond, turn: [0, 15, -8], copies: 7, spin: [0, 51.4, 0]}
    - {use: _island_frond, size: 0.78, at: [0, 0.02, 0], turn: [0, 40, 30], copies: 5, spin: [0, 72, 0]}
    - {shape: ball, size: 0.15, at: [0, -0.1, 0.11], copies: 4, spin: [0, 80, 0], color: "#6b3a1c", color_to: "#a5652f"}
  palm:
    - {shape: tube, points: [[-0.12, 0, 0], [-0.11, 0.3, 0], [-0.04, 0.62, 0], [0.06, 0.9, 0]], curved: true, thickness: [0.22, 0.15, 0.12, 0.11], sides: 8, color: "#9a5a28", color_to: "#d9a055"}
    - {shape: ring, size: 0.21, at: [-0.12, 0.14, 0], thickness: 0.2, turn: [0, 0, 0], color: "#8f5226"}
    - {shape: ring, size: 0.18, at: [-0.105, 0.33, 0], thickness: 0.2, turn: [0, 0, -8], color: "#8f5226"}
    - {shape: ring, size: 0.165, at: [-0.07, 0.51, 0], thickness: 0.2, turn: [0, 0, -14], color: "#8f5226"}
    - {use: _island_crown, at: [0.06, 0.95, 0], turn: [-12, 0, -8]}
  tall_palm:
    - {shape: tube, points: [[0.16, 0, 0], [0.18, 0.4, 0], [0.08, 0.85, 0], [-0.08, 1.18, 0]], curved: true, thickness: [0.19, 0.13, 0.1, 0.09], sides: 8, color: "#9a5a28", color_to: "#d9a055"}
    - {shape: ring, size: 0.18, at: [0.17, 0.15, 0], thickness: 0.2, turn: [0, 0, 0], color: "#8f5226"}
    - {shape: ring, size: 0.155, at: [0.18, 0.37, 0], thickness: 0.2, turn: [0, 0, 3], color: "#8f5226"}
    - {shape: ring, size: 0.14, at: [0.15, 0.58, 0], thickness: 0.2, turn: [0, 0, 12], color: "#8f5226"}
    - {shape: ring, size: 0.13, at: [0.1, 0.78, 0], thickness: 0.2, turn: [0, 0, 18], color: "#8f5226"}
    - {use: _island_crown, size: 0.9, at: [-0.08, 1.2, 0], turn: [-12, 20, 10]}
    - {shape: tube, points: [[0.08, 0, 0.08], [-0.08, 0.16, 0.12], [-0.19, 0.4, 0.14]], curved: true, thickness: [0.12, 0.07], sides: 8, color: "#9a5a28", color_to: "#d9a055"}
    - {use: _island_crown, size: 0.55, at: [-0.19, 0.43, 0.14], turn: [0, 0, 12]}
  _island_flower:
    - {shape: ball, size: [0.42, 0.5, 0.16], at: [0, 0.27, 0], copies: 5, spin: [0, 0, 72], sides: 8, color: "#ffffff"}
  _island_pink:
    - {use: _island_flower, turn: [-35, 0, 0], color: "#ff5fa2"}
    - {shape: ball, size: 0.3, at: [0, 0.04, 0.06], sides: 8, color: "#ffd230"}
  _island_yellow:
    - {use: _island_flower, turn: [-35, 0, 0], color: "#ffd230"}
    - {shape: ball, size: 0.3, at: [0, 0.04, 0.06], sides: 8, color: "#f0642a"}
  _island_white:
    - {use: _island_flower, turn: [-35, 0, 0], color: "#fffaf0"}
    - {shape: ball, size: 0.3, at: [0, 0.04, 0.06], sides: 8, color: "#ffb020"}
  _island_red:
    - {use: _island_flower, turn: [-35, 0, 0], color: "#f0483e"}
    - {shape: ball, size: 0.3, at: [0, 0.04, 0.06], sides: 8, color: "#ffd230"}
  bush:
    - {shape: ball, size: [0.62, 0.6, 0.58], at: [0, 0.33, -0.05], color: "#0d6b40", color_to: "#45c043"}
    - {shape: ball, size: [0.44, 0.42, 0.44], at: [-0.29, 0.2, 0.05], color: "#0d6b40", color_to: "#45c043"}
    - {shape: ball, size: [0.46, 0.44, 0.44], at: [0.28, 0.21, 0.04], color: "#0d6b40", color_to: "#45c043"}
    - {shape: ball, size: [0.42, 0.36, 0.4], at: [-0.02, 0.17, 0.25], color: "#0d6b40", color_to: "#45c043"}
    - {use: _island_pink, size: 0.21, at: [-0.08, 0.53, 0.19]}
    - {use: _island_pink, size: 0.18, at: [0.3, 0.34, 0.24], turn: [0, 20, 0]}
    - {use: _island_pink, size: 0.16, at: [-0.32, 0.3, 0.25], turn: [0, -20, 0]}
    - {use: _island_white, size: 0.12, at: [0.03, 0.24, 0.45]}
  _island_fern_leaf:
    - {shape: tube, points: [[0, 0, 0], [0, 0.35, 0], [0, 0.62, 0.06]], curved: true, thickness: [0.035, 0.02], sides: 8, color: "#0d6b40"}
    - {shape: ball, size: [0.15, 0.075, 0.03], at: [0.063, 0.24, 0], turn: [0, 0, 28], mirror: true, sides: 8, color: "#0b7040"}
    - {shape: ball, size: [0.17, 0.075, 0.03], at: [0.071, 0.33, 0], turn: [0, 0, 28], mirror: true, sides: 8, color: "#108548"}
    - {shape: ball, size: [0.15, 0.075, 0.03], at: [0.063, 0.42, 0.01], turn: [0, 0, 28], mirror: true, sides: 8, color: "#189a50"}
    - {shape: ball, size: [0.12, 0.075, 0.03], at: [0.05, 0.5, 0.025], turn: [0, 0, 28], mirror: true, sides: 8, color: "#22ad55"}
    - {shape: ball, size: [0.09, 0.075, 0.03], at: [0.038, 0.57, 0.045], turn: [0, 0, 28], mirror: true, sides: 8, color: "#30be5a"}
    - {shape: ball, size: [0.06, 0.13, 0.03], at: [0, 0.63, 0.06], sides: 8, color: "#30be5a"}
  fern:
    - {use: _island_fern_leaf, size: 1.15, turn: [-18, 0, 4]}
    - {use: _island_fern_leaf, size: 1.02, turn: [-12, 0, 38], mirror: true}
    - {use: _island_fern_leaf, size: 0.8, at: [0, 0.04, 0.05], turn: [0, 20, 72], mirror: true}
    - {use: _island_fern_leaf, size: 0.62, at: [0, 0.05, 0.05], turn: [0, 62, 62], mirror: true}
    - {shape: ball, size: [0.24, 0.16, 0.2], at: [0, 0.05, 0.03], color: "#0b7040"}
  flower_patch:
    - {shape: ball, size: [0.8, 0.2, 0.64], at: [0, 0.04, 0], color: "#0d6b40", color_to: "#2fa540"}
    - {use: _island_leaf, at: [0, 0.04, 0.18], turn: [70, 0, 0], copies: 9, spin: [0, 40, 0]}
    - {use: _island_pink, size: 0.32, at: [-0.03, 0.36, -0.1]}
    - {use: _island_yellow, size: 0.28, at: [0.27, 0.24, 0]}
    - {use: _island_white, size: 0.27, at: [-0.29, 0.23, 0.02]}
    - {use: _island_red, size: 0.28, at: [0.05, 0.19, 0.22]}
    - {use: _island_yellow, size: 0.19, at: [-0.21, 0.13, 0.3]}
    - {use: _island_pink, size: 0.18, at: [0.31, 0.11, 0.27]}
    - {shape: cylinder, size: [0.04, 0.3, 0.04], at: [-0.03, 0.18, -0.12], color: "#1f8f45"}
  boulder:
    - {shape: ball, size: [0.76, 0.72, 0.68], at: [-0.06, 0.25, -0.04], sides: 7, turn: [10, 20, 12], smooth: false, color: "#69738a", color_to: "#bcc4cf"}
    - {shape: ball, size: [0.4, 0.36, 0.38], at: [0.3, 0.12, 0.18], sides: 6, turn: [20, 50, 0], smooth: false, color: "#69738a", color_to: "#b0b9c6"}
    - {shape: ball, size: [0.22, 0.18, 0.2], at: [-0.28, 0.06, 0.33], sides: 5, turn: [0, 10, 20], smooth: false, color: "#69738a", color_to: "#bcc4cf"}
    - {use: _island_tuft, size: 0.6, at: [0.02, 0, 0.34]}
  volcano:
    - {shape: lathe, points: [[0.55, 0], [0.42, 0.16], [0.29, 0.42], [0.21, 0.7], [0.15, 0.7]], sides: 11, smooth: false, color: "#8a5a44", color_to: "#57404a"}
    - {shape: ring, size: [0.46, 0.5, 0.46], at: [0, 0.7, 0], thickness: 0.22, color: "#ff5a1a", glow: 0.7}
    - {shape: ball, size: [0.32, 0.12, 0.32], at: [0, 0.72, 0], color: "#ffd230", glow: 1}
    - {shape: tube, points: [[0, 0.7, 0.19], [0, 0.45, 0.27], [0.05, 0.2, 0.39], [0, 0.03, 0.53]], curved: true, thickness: [0.13, 0.09, 0.1, 0.13], sides: 8, turn: [0, 18, 0], color: "#ff3d14", color_to: "#ff8a1e", glow: 0.75}
    - {shape: tube, points: [[0, 0.7, 0.18], [0, 0.55, 0.235], [0, 0.42, 0.285]], curved: true, thickness: [0.12, 0.08, 0.09], sides: 8, turn: [0, -38, 0], color: "#ff3d14", color_to: "#ff7a1e", glow: 0.75}
    - {shape: ball, size: 0.11, at: [-0.18, 0.41, 0.23], color: "#ff3d14", glow: 0.75}
    - {shape: ball, size: [0.28, 0.07, 0.2], at: [0.17, 0.03, 0.52], color: "#ff4a14", color_to: "#ff9a1e", glow: 0.75}
    - {shape: ball, size: 0.08, at: [-0.13, 0.92, 0.04], color: "#ff8a1e", glow: 1}  # a spark
    - {shape: ball, size: 0.16, at: [0.02, 0.9, -0.03], color: "#c9c3d6", color_to: "#ffffff", gloss: 0}  # smoke
    - {shape: ball, size: 0.22, at: [0.11, 1.04, -0.05], color: "#c9c3d6", color_to: "#ffffff", gloss: 0}  # smoke
    - {shape: ball, size: 0.27, at: [0.01, 1.18, -0.07], color: "#c9c3d6", color_to: "#ffffff", gloss: 0}  # smoke
    - {shape: ball, size: 0.2, at: [0.18, 1.2, -0.07], color: "#c9c3d6", color_to: "#ffffff", gloss: 0}  # smoke
    - {use: bush, size: 0.3, at: [-0.38, 0, 0.33]}
    - {use: _island_tuft, size: 0.6, at: [0.48, 0, 0.2]}
  plot_sign:
    - {shape: box, size: [0.66, 0.06, 0.66], at: [0, 0.02, 0], turn: [0, 45, 0], round: 0.03, color: "#7a4622", color_to: "#96592c", gloss: 0}
    - {shape: box, size: [0.07, 0.5, 0.07], at: [0, 0.28, -0.03], color: "#8f5226"}
    - {shape: box, size: [0.5, 0.3, 0.05], at: [0, 0.42, 0.03], turn: [-10, 0, 4], round: 0.025, color: "#8f5226"}
    - {shape: box, size: [0.44, 0.24, 0.05], at: [0, 0.423, 0.045], turn: [-10, 0, 4], color: "#fff0c9", color_to: "#fffaea", glow: 0.3}
    - {shape: cylinder, size: [0.2, 0.03, 0.2], turn: [80, 0, 0], at: [0, 0.43, 0.075], color: "#ffb310", gloss: 0.7, glow: 0.4}  # a coin: for sale
    - {shape: ball, size: [0.09, 0.06, 0.08], at: [0.24, 0.06, 0.1], color: "#c9b9a0"}
    - {shape: ball, size: [0.07, 0.05, 0.07], at: [-0.16, 0.06, 0.2], color: "#c9b9a0"}
    - {use: _island_tuft, size: 0.45, at: [-0.33, 0.03, 0.02]}
  _island_thatch:
    - {shape: cylinder, size: [1.41, 0.2, 1.41], at: [0, 0.1, 0], sides: 4, taper: 0.66, smooth: false, color: "#dc9a2e", color_to: "#ffd966", gloss: 0}
    - {shape: cylinder, size: [1.05, 0.18, 1.05], at: [0, 0.26, 0], sides: 4, taper: 0.56, smooth: false, color: "#dc9a2e", color_to: "#ffd966", gloss: 0}
    - {shape: cylinder, size: [0.68, 0.2, 0.68], at: [0, 0.43, 0], sides: 4, taper: 0.08, smooth: false, color: "#dc9a2e", color_to: "#ffd966", gloss: 0}
    - {use: _island_fringe, copies: 4, spin: [0, 90, 0]}
    - {use: _island_fringe, size: 0.74, at: [0, 0.17, 0], copies: 4, spin: [0, 90, 0]}
  _island_fringe:
    - {shape: ball, size: [0.15, 0.2, 0.07], at: [-0.42, 0.03, 0.475], turn: [-42, 0, 0], copies: 7, step: [0.14, 0, 0], sides: 6, color: "#d18d28", color_to: "#f0ba4a", gloss: 0}
  _island_gable:
    - {shape: box, size: [0.66, 0.06, 0.21], at: [0.26, 0.21, -0.4], turn: [0, 0, -40], copies: 5, step: [0, 0, 0.2], mirror: true, round: 0.03, color: "#ffffff"}
    - {shape: cylinder, size: [0.11, 1.04, 0.11], at: [0, 0.43, 0], turn: [90, 0, 0], color: "#ffffff"}
  _island_window:
    - {shape: box, size: [1, 1, 0.2], at: [0, 0, 0], round: 0.08, color: "#fffaf0"}
    - {shape: box, size: [0.74, 0.74, 0.26], at: [0, 0, 0], color: "#1f78c8", color_to: "#7fe0ff", gloss: 0.6}
    - {shape: box, size: [0.1, 0.8, 0.3], at: [0, 0, 0], color: "#fffaf0"}
    - {shape: box, size: [0.8, 0.1, 0.3], at: [0, 0, 0], color: "#fffaf0"}
  _island_arch:
    - {shape: slab, points: [[-0.5, 0], [0.5, 0], [0.5, 0.65], [0.43, 0.83], [0.25, 0.95], [0, 1], [-0.25, 0.95], [-0.43, 0.83], [-0.5, 0.65]], thickness: 1, round: 0, color: "#ffffff"}
  _island_door:
    - {use: _island_arch, size: [1, 1, 0.03], color: "#fffaf0"}
    - {use: _island_arch, size: [0.76, 0.9, 0.05], color: "#e0502e"}
    - {shape: ball, size: [0.16, 0.1, 0.04], at: [0.2, 0.4, 0.03], color: "#ffd230"}
  _island_deck:
    - {shape: box, size: [0.158, 0.06, 1], at: [-0.417, -0.03, 0], copies: 6, step: [0.167, 0, 0], round: 0.015, color: "#c9803a", color_to: "#eab066"}
    - {shape: box, size: [0.96, 0.05, 0.94], at: [0, -0.07, 0], color: "#8f5226"}
  _island_buoy:
    - {shape: ring, thickness: 0.3, turn: [90, 0, 0], color: "#fffaf0"}
    - {shape: ball, size: [0.3, 0.36, 0.36], at: [0, 0.35, 0], copies: 4, spin: [0, 0, 90], color: "#f0483e"}
  _island_flag:
    - {shape: cylinder, size: [0.025, 0.26, 0.025], at: [0, 0.13, 0], color: "#8f5226"}
    - {shape: slab, points: [[0, 0.26], [0.2, 0.2], [0, 0.13]], thickness: 0.01, round: 0.01, color: "#f0483e"}
  _island_stump:
    - {shape: slab, points: [[-0.5, 0], [0.5, 0], [0.5, 0.8], [0.2, 1], [0, 0.84], [-0.5, 0.95]], thickness: 1, round: 0, color: "#75624f", color_to: "#cfc0a6"}
  _island_planks:
    - {shape: box, size: [0.4, 0.035, 0.09], at: [0, 0.02, 0], turn: [0, 20, 0], round: 0.008, color: "#a8927a"}
    - {shape: box, size: [0.34, 0.035, 0.08], at: [0.02, 0.06, 0.02], turn: [0, -35, 10], round: 0.008, color: "#cfc0a6"}
  _island_rubble:
    - {shape: ball, size: [0.19, 0.15, 0.17], at: [0, 0.05, 0], sides: 5, turn: [15, 20, 10], smooth: false, color: "#99938a", color_to: "#ccc5b8", gloss: 0}
    - {shape: ball, size: [0.12, 0.1, 0.12], at: [0.14, 0.03, 0.07], sides: 5, turn: [15, 50, 10], smooth: false, color: "#99938a", color_to: "#ccc5b8", gloss: 0}
    - {shape: ball, size: [0.1, 0.08, 0.1], at: [-0.09, 0.03, 0.11], sides: 5, turn: [15, 0, 10], smooth: false, color: "#99938a", color_to: "#ccc5b8", gloss: 0}
  _island_broken_wall:
    - {use: _island_stump, size: [0.185, 1, 0.045], at: [-0.4, 0, 0], turn: [0, 0, 2]}
    - {use: _island_stump, size: [0.185, 0.85, 0.045], at: [-0.2, 0, 0], turn: [0, 0, 0]}
    - {use: _island_stump, size: [0.185, 0.45, 0.045], at: [0, 0, 0], turn: [0, 0, -3]}
    - {use: _island_stump, size: [0.185, 0.62, 0.045], at: [0.2, 0, 0], turn: [0, 0, 0]}
    - {use: _island_stump, size: [0.185, 0.35, 0.045], at: [0.4, 0, 0], turn: [0, 0, -9]}
    - {shape: box, size: [0.85, 0.09, 0.03], at: [0, 0.25, 0.03], turn: [0, 0, -10], color: "#75624f"}
  _island_broken_front:
    - {shape: slab, points: [[-0.5, 0], [0.5, 0], [0.5, 0.45], [0.34, 0.55], [0.28, 0.78], [0.1, 0.76], [-0.05, 1], [-0.2, 0.88], [-0.5, 0.95]], thickness: 0.05, round: 0, color: "#a8927a", color_to: "#cfc0a6"}
    - {use: _island_arch, size: [0.4, 0.68, 0.06], at: [-0.08, 0, 0], color: "#3d352f"}
    - {shape: box, size: [0.6, 0.1, 0.03], at: [-0.08, 0.36, 0.04], turn: [0, 0, 22], color: "#cfc0a6"}
    - {shape: box, size: [0.6, 0.1, 0.03], at: [-0.08, 0.26, 0.05], turn: [0, 0, -18], color: "#a8927a"}
  _island_broken_deck:
    - {shape: box, size: [0.15, 0.05, 1], at: [-0.417, -0.025, 0], turn: [0, 0, 0], round: 0.01, color: "#a8927a"}
    - {shape: box, size: [0.15, 0.05, 0.9], at: [-0.25, -0.025, -0.04], turn: [0, 3, 0], round: 0.01, color: "#cfc0a6"}
    - {shape: box, size: [0.15, 0.05, 0.5], at: [-0.083, -0.025, -0.25], turn: [0, 0, 0], round: 0.01, color: "#a8927a"}
    - {shape: box, size: [0.15, 0.05, 1], at: [0.1, -0.025, 0], turn: [0, -4, 0], round: 0.01, color: "#cfc0a6"}
    - {shape: box, size: [0.15, 0.05, 0.8], at: [0.4, -0.025, -0.08], turn: [6, 6, 0], round: 0.01, color: "#a8927a"}
    - {shape: box, size: [1, 0.05, 0.08], at: [0, -0.07, -0.36], copies: 2, step: [0, 0, 0.7], color: "#75624f"}
  _island_fallen_thatch:
    - {shape: cylinder, size: [1.3, 0.25, 1.3], at: [0, 0.125, 0], sides: 4, taper: 0.5, smooth: false, color: "#8f7d5c", color_to: "#c2b088", gloss: 0}
    - {shape: box, size: [0.36, 0.02, 0.36], at: [0, 0.25, 0], color: "#3d352f"}  # the hole
    - {use: _island_fringe, copies: 2, spin: [0, 90, 0], color: "#a8966f"}
    - {use: _island_stump, size: [0.06, 0.36, 0.06], at: [0.14, 0.2, 0], turn: [0, 0, 25], copies: 3, spin: [0, 110, 0]}
  _island_roof_scrap:
    - {shape: slab, points: [[0, 0], [0.16, -0.52], [0.05, -0.46], [-0.02, -0.58], [-0.16, -0.5]], thickness: 0.03, turn: [-42, 0, 0], round: 0.01, copies: 3, spin: [0, 33, 0], color: "#ffffff"}
  _island_litter:
    - {use: _island_planks, size: 0.85, at: [0.05, 0, 0.43]}
    - {use: _island_rubble, size: 0.8, at: [0.42, 0, -0.12]}
    - {use: _island_tuft, size: 0.6, at: [-0.36, 0, 0.42], color: "#9a9450"}
    - {use: _island_tuft, size: 0.5, at: [0.42, 0, 0.3], color: "#9a9450"}
  _island_broken_tower:
    - {shape: lathe, points: [[0.5, 0], [0.44, 0.6]], sides: 10, smooth: false, color: "#999083", color_to: "#d2c9b8", gloss: 0}
    - {shape: cylinder, size: [0.7, 0.02, 0.7], at: [0, 0.6, 0], color: "#3d352f"}  # the hollow
    - {use: _island_stump, size: [0.27, 0.5, 0.1], at: [0.25, 0.58, -0.3], turn: [0, 140, 0], copies: 2, spin: [0, 36, 0], color: "#d2c9b8"}
    - {use: _island_stump, size: [0.27, 0.3, 0.1], at: [-0.21, 0.58, -0.33], turn: [0, 212, 0], copies: 2, spin: [0, 36, 0], color: "#d2c9b8"}
    - {use: _island_stump, size: [0.27, 0.14, 0.1], at: [-0.38, 0.58, 0.09], turn: [0, -76, 0], copies: 2, spin: [0, 36, 0], color: "#d2c9b8"}
    - {use: _island_stump, size: [0.27, 0.2, 0.1], at: [0.38, 0.58, -0.09], turn: [0, 104, 0], color: "#d2c9b8"}
    - {use: _island_arch, size: [0.3, 0.42, 0.1], at: [0, 0, 0.44], color: "#3d352f"}
    - {shape: box, size: [0.44, 0.07, 0.04], at: [0, 0.22, 0.5], turn: [0, 0, 22], color: "#a8927a"}
    - {shape: box, size: [0.16, 0.08, 0.05], at: [0.35, 0.42, 0.27], turn: [0, 54, 0], color: "#6f6962"}
    - {shape: box, size: [0.16, 0.08, 0.05], at: [0.45, 0.2, 0.13], turn: [0, 74, 0], color: "#6f6962"}
  beach_hut:
    - {use: _island_beach_hut, turn: [0, -45, 0]}
  _island_beach_hut:
    - {use: _island_deck, size: [0.76, 1, 0.8], at: [0, 0.1, 0.02]}
    - {shape: box, size: [0.55, 0.44, 0.52], at: [0, 0.31, -0.03], color: "#10a9b8", color_to: "#3fdcd6"}
    - {shape: cylinder, size: [0.07, 0.46, 0.07], at: [0.27, 0.31, 0.23], mirror: true, color: "#fffaf0"}
    - {shape: cylinder, size: [0.07, 0.46, 0.07], at: [0.27, 0.31, -0.29], color: "#fffaf0"}
    - {use: _island_door, size: [0.24, 0.33, 1], at: [0, 0.1, 0.235]}
    - {use: _island_window, size: 0.19, at: [0.28, 0.31, -0.03], turn: [0, 90, 0]}
    - {use: _island_thatch, size: [0.74, 0.8, 0.72], at: [0, 0.57, -0.03]}
    - {shape: ball, size: 0.09, at: [0, 1, -0.03], color: "#8f5226"}
    - {shape: box, size: [0.26, 0.05, 0.12], at: [0, 0.025, 0.47], color: "#eab066"}
    - {shape: ball, size: [0.17, 0.54, 0.045], at: [0.42, 0.26, -0.27], turn: [-10, 55, 0], color: "#ff4f7e", color_to: "#ffb02e", gloss: 0.5}  # a surfboard
    - {use: _island_pink, size: 0.15, at: [0.08, 0.66, 0.36], turn: [0, 30, 0]}
  beach_hut_ruin:
    - {use: _island_beach_hut_ruin, turn: [0, -45, 0]}
  _island_beach_hut_ruin:
    - {use: _island_broken_deck, size: [0.76, 1, 0.8], at: [0, 0.1, 0.02]}
    - {use: _island_broken_wall, size: [0.55, 0.5, 1], at: [0, 0.08, -0.28]}
    - {use: _island_broken_wall, size: [0.52, 0.5, 1], at: [-0.27, 0.08, -0.03], turn: [0, -90, 0]}
    - {use: _island_broken_front, size: [0.54, 0.44, 1], at: [0, 0.08, 0.25]}
    - {use: _island_fallen_thatch, size: 0.55, at: [0.12, 0.27, -0.04], turn: [0, -10, -32]}
    - {use: _island_litter}
  dock:
    - {use: _island_dock, turn: [0, -45, 0]}
  _island_dock:
    - {use: _island_deck, size: [0.56, 1, 0.42], at: [-0.28, 0.26, 0], copies: 2, step: [0.56, 0, 0]}
    - {shape: cylinder, size: [0.1, 0.4, 0.1], at: [-0.48, 0.19, 0.22], copies: 3, step: [0.48, 0, 0], color: "#6b3a1c", color_to: "#c9803a"}
    - {shape: ring, size: 0.13, at: [-0.48, 0.32, 0.22], thickness: 0.28, copies: 3, step: [0.48, 0, 0], color: "#fff0c8"}
    - {shape: cylinder, size: [0.1, 0.4, 0.1], at: [-0.48, 0.19, -0.22], copies: 3, step: [0.48, 0, 0], color: "#6b3a1c", color_to: "#c9803a"}
    - {shape: ring, size: 0.13, at: [-0.48, 0.32, -0.22], thickness: 0.28, copies: 3, step: [0.48, 0, 0], color: "#fff0c8"}
    - {shape: tube, points: [[-0.48, 0.35, -0.22], [-0.24, 0.3, -0.22], [0, 0.35, -0.22]], curved: true, thickness: 0.03, sides: 8, copies: 2, step: [0.48, 0, 0], color: "#fff0c8"}  # a rope
    - {use: _island_buoy, size: 0.24, at: [0, 0.21, 0.3]}
    - {shape: tube, points: [[0.48, 0.3, -0.22], [0.48, 0.7, -0.22], [0.48, 0.78, -0.14], [0.48, 0.73, -0.06]], curved: true, thickness: 0.045, sides: 8, color: "#8f5226"}
    - {shape: ball, size: [0.12, 0.14, 0.12], at: [0.48, 0.62, -0.06], color: "#ffd230", glow: 0.9}  # a lamp
    - {shape: cone, size: [0.18, 0.08, 0.18], at: [0.48, 0.71, -0.06], color: "#f0483e"}
    - {shape: lathe, points: [[0.07, 0], [0.09, 0.09], [0.07, 0.18]], at: [-0.3, 0.26, -0.06], color: "#1590b0", color_to: "#19bfc4"}  # a barrel
    - {shape: ring, size: 0.19, at: [-0.3, 0.35, -0.06], thickness: 0.13, color: "#fffaf0"}
  dock_ruin:
    - {use: _island_dock_ruin, turn: [0, -45, 0]}
  _island_dock_ruin:
    - {use: _island_broken_deck, size: [0.5, 1, 0.42], at: [-0.3, 0.26, 0]}
    - {use: _island_broken_deck, size: [0.42, 1, 0.4], at: [0.17, 0.16, 0], turn: [8, 0, -24]}
    - {use: _island_stump, size: [0.09, 0.4, 0.09], at: [-0.48, 0, 0.22], turn: [0, 0, 0]}
    - {use: _island_stump, size: [0.09, 0.42, 0.09], at: [-0.48, 0, -0.22], turn: [0, 0, 5]}
    - {use: _island_stump, size: [0.09, 0.3, 0.09], at: [0, 0, 0.22], turn: [0, 0, -8]}
    - {use: _island_stump, size: [0.09, 0.42, 0.09], at: [0, 0, -0.22], turn: [0, 0, 0]}
    - {use: _island_stump, size: [0.09, 0.18, 0.09], at: [0.48, 0, 0.22], turn: [0, 0, 10]}
    - {use: _island_stump, size: [0.09, 0.36, 0.09], at: [0.48, 0, -0.22], turn: [0, 0, -14]}
    - {use: _island_planks, size: 0.8, at: [0.45, 0, 0], turn: [0, 70, 0]}
    - {use: _island_planks, size: 0.7, at: [-0.2, 0, 0.34]}
  _island_awning:
    - {shape: box, size: [0.13, 0.04, 0.52], at: [-0.3, 0, 0], turn: [18, 0, 0], copies: 3, step: [0.24, 0, 0], color: "#ffffff"}
    - {shape: ball, size: [0.13, 0.14, 0.04], at: [-0.3, -0.095, 0.245], copies: 3, step: [0.24, 0, 0], color: "#ffffff"}
  _island_pineapple:
    - {shape: ball, size: [0.15, 0.2, 0.15], at: [0, 0.1, 0], sides: 7, smooth: false, color: "#f08a1a", color_to: "#ffd230"}
    - {use: _island_tuft, size: 0.45, at: [0, 0.18, 0]}
  fruit_stall:
    - {use: _island_fruit_stall, turn: [0, -45, 0]}
  _island_fruit_stall:
    - {shape: box, size: [0.68, 0.26, 0.42], at: [0, 0.13, 0.06], color: "#c9803a", color_to: "#eab066"}
    - {shape: box, size: [0.7, 0.06, 0.44], at: [0, 0.13, 0.06], color: "#19bfc4"}
    - {shape: box, size: [0.74, 0.04, 0.48], at: [0, 0.27, 0.06], color: "#8f5226"}
    - {shape: cylinder, size: [0.05, 0.8, 0.05], at: [0.33, 0.4, -0.17], mirror: true, color: "#8f5226"}
    - {shape: cylinder, size: [0.045, 0.7, 0.045], at: [0.34, 0.35, 0.14], mirror: true, color: "#8f5226"}
    - {use: _island_awning, size: [1.08, 1, 0.9], at: [0, 0.81, -0.05], color: "#f0483e"}
    - {use: _island_awning, size: [1.08, 1, 0.9], at: [0.13, 0.81, -0.05], color: "#fffaf0"}
    - {shape: ball, size: 0.11, at: [-0.27, 0.34, 0.23], copies: 2, step: [0.11, 0, 0], color: "#ff8a14", gloss: 0.4}
    - {shape: ball, size: 0.11, at: [-0.22, 0.41, 0.17], color: "#ff8a14", gloss: 0.4}
    - {shape: ball, size: 0.11, at: [-0.02, 0.34, 0.24], copies: 2, step: [0.11, 0, 0], color: "#e8283c", gloss: 0.5}
    - {shape: ball, size: 0.11, at: [0.03, 0.41, 0.18], color: "#e8283c", gloss: 0.5}
    - {use: _island_pineapple, at: [0.24, 0.28, 0.2]}
    - {shape: ball, size: 0.12, at: [0.24, 0.34, -0.08], copies: 2, step: [0, 0, 0.1], color: "#9a45d0"}
    - {shape: box, size: [0.22, 0.13, 0.22], at: [0.48, 0.065, 0], color: "#eab066"}
    - {shape: ball, size: [0.19, 0.18, 0.23], at: [0.48, 0.19, 0], color: "#14803a", color_to: "#62d04a", gloss: 0.5}  # a melon
    - {shape: tube, points: [[-0.2, 0.13, 0.4], [-0.12, 0.04, 0.42], [0.02, 0.04, 0.42], [0.1, 0.14, 0.4]], curved: true, thickness: [0.02, 0.09, 0.09, 0.02], sides: 8, copies: 2, step: [0, 0, -0.06], color: "#ffd230"}  # bananas
  fruit_stall_ruin:
    - {use: _island_fruit_stall_ruin, turn: [0, -45, 0]}
  _island_fruit_stall_ruin:
    - {use: _island_broken_wall, size: [0.68, 0.3, 1], at: [0, 0, 0.26]}
    - {shape: box, size: [0.68, 0.04, 0.36], at: [0, 0.17, 0.04], turn: [0, 0, -16], color: "#a8927a"}
    - {use: _island_stump, size: [0.06, 0.72, 0.06], at: [-0.33, 0, -0.17]}
    - {use: _island_stump, size: [0.06, 0.42, 0.06], at: [0.33, 0, -0.17], turn: [0, 0, -10]}
    - {use: _island_stump, size: [0.06, 0.55, 0.06], at: [-0.34, 0, 0.2], turn: [0, 0, -6]}
    - {use: _island_awning, size: [0.9, 1, 0.8], at: [0, 0.47, -0.04], turn: [0, 0, -28], color: "#8f6c5c"}
    - {use: _island_awning, size: [0.9, 1, 0.6], at: [0.1, 0.42, -0.08], turn: [0, 0, -28], color: "#cfc0a6"}
    - {shape: box, size: [0.18, 0.14, 0.18], at: [0.45, 0.08, 0.08], turn: [15, 20, 0], color: "#a8927a"}
    - {use: _island_litter}
  lighthouse:
    - {use: _island_lighthouse, turn: [0, -45, 0]}
  _island_lighthouse:
    - {shape: cylinder, size: [0.82, 0.1, 0.82], at: [0, 0.05, 0], sides: 9, taper: 0.9, smooth: false, color: "#7d879c", color_to: "#c3cad4"}
    - {shape: cylinder, size: [0.56, 0.2, 0.56], at: [0, 0.2, 0], taper: 0.902, sides: 20, color: "#fffaf0"}
    - {shape: cylinder, size: [0.505, 0.2, 0.505], at: [0, 0.4, 0], taper: 0.891, sides: 20, color: "#f0483e"}
    - {shape: cylinder, size: [0.45, 0.2, 0.45], at: [0, 0.6, 0], taper: 0.878, sides: 20, color: "#fffaf0"}
    - {shape: cylinder, size: [0.395, 0.2, 0.395], at: [0, 0.8, 0], taper: 0.861, sides: 20, color: "#f0483e"}
    - {shape: cylinder, size: [0.52, 0.05, 0.52], at: [0, 0.92, 0], sides: 20, color: "#22508f"}
    - {shape: ring, size: 0.52, at: [0, 1.02, 0], thickness: 0.055, sides: 20, color: "#fffaf0"}
    - {shape: cylinder, size: [0.022, 0.09, 0.022], at: [0.245, 0.98, 0], copies: 10, spin: [0, 36, 0], sides: 6, color: "#fffaf0"}
    - {shape: cylinder, size: [0.27, 0.23, 0.27], at: [0, 1.06, 0], color: "#ffc020", color_to: "#fff08a", glow: 0.9}
    - {shape: cylinder, size: [0.025, 0.23, 0.025], at: [0.135, 1.06, 0], copies: 4, spin: [0, 90, 0], color: "#22508f"}
    - {shape: cone, size: [0.39, 0.18, 0.39], at: [0, 1.27, 0], sides: 20, color: "#f0483e"}
    - {shape: ball, size: 0.07, at: [0, 1.37, 0], color: "#ffd230"}
    - {use: _island_arch, size: [0.18, 0.25, 0.1], at: [0, 0.1, 0.235], color: "#22508f"}
    - {use: _island_window, size: 0.12, at: [0.155, 0.6, 0.155], turn: [0, 45, 0]}
    - {use: boulder, size: 0.32, at: [0.36, 0, 0.12]}
    - {use: _island_buoy, size: 0.17, at: [0.265, 0.25, 0.04], turn: [0, 80, 0]}
  lighthouse_ruin:
    - {use: _island_lighthouse_ruin, turn: [0, -45, 0]}
  _island_lighthouse_ruin:
    - {shape: cylinder, size: [0.82, 0.1, 0.82], at: [0, 0.05, 0], sides: 9, taper: 0.9, smooth: false, color: "#6f6962", color_to: "#99938a"}
    - {use: _island_broken_tower, size: [0.56, 0.55, 0.56], at: [0, 0.1, 0]}
    - {shape: cylinder, size: [0.52, 0.17, 0.52], at: [0, 0.45, 0], sides: 10, taper: 0.9, smooth: false, color: "#9a7466"}  # a faded stripe
    - {shape: lathe, points: [[0.235, 0.53], [0.21, 0.7]], sides: 10, smooth: false, color: "#c2b9a8"}
    - {shape: cylinder, size: [0.33, 0.02, 0.33], at: [0, 0.7, 0], color: "#3d352f"}
    - {use: _island_stump, size: [0.13, 0.24, 0.05], at: [-0.18, 0.68, 0], turn: [0, 90, 0], copies: 4, spin: [0, -36, 0], color: "#cfc0a6"}
    - {use: _island_arch, size: [0.09, 0.12, 0.04], at: [0.155, 0.55, 0.155], turn: [0, 45, 0], color: "#3d352f"}
    - {shape: cone, size: [0.34, 0.18, 0.34], at: [0.4, 0.17, 0.14], turn: [15, 0, -45], sides: 8, smooth: false, color: "#9a7466"}  # the fallen cap
    - {use: _island_litter}
  stilt_house:
    - {use: _island_stilt_house, turn: [0, -45, 0]}
  _island_stilt_house:
    - {shape: cylinder, size: [0.08, 0.36, 0.08], at: [0.29, 0.18, 0.29], copies: 4, spin: [0, 90, 0], color: "#8f5226"}
    - {shape: box, size: [0.62, 0.04, 0.03], at: [0, 0.17, 0.29], turn: [0, 0, 20], copies: 4, spin: [0, 90, 0], color: "#c9803a"}
    - {use: _island_deck, size: [0.74, 1, 0.74], at: [0, 0.42, 0]}
    - {shape: box, size: [0.48, 0.38, 0.46], at: [0, 0.6, -0.07], color: "#ff7a5c", color_to: "#ffa878"}
    - {shape: slab, points: [[-0.24, 0], [0.24, 0], [0, 0.22]], thickness: 0.46, at: [0, 0.78, -0.07], round: 0, color: "#ffa878"}
    - {use: _island_gable, size: [0.66, 0.7, 0.58], at: [0, 0.73, -0.07], color: "#16b0b8"}
    - {use: _island_door, size: [0.2, 0.29, 1], at: [-0.05, 0.42, 0.165]}
    - {use: _island_window, size: 0.17, at: [0.245, 0.58, -0.07], turn: [0, 90, 0]}
    - {use: _island_window, size: 0.1, at: [0, 0.84, 0.165]}
    - {shape: cylinder, size: [0.035, 0.14, 0.035], at: [0.34, 0.49, -0.33], copies: 5, step: [0, 0, 0.165], color: "#fffaf0"}
    - {shape: box, size: [0.04, 0.035, 0.7], at: [0.34, 0.56, 0], color: "#fffaf0"}
    - {shape: box, size: [0.24, 0.035, 0.04], at: [0.23, 0.56, 0.33], color: "#fffaf0"}
    - {shape: tube, points: [[-0.16, 0, 0.54], [-0.16, 0.47, 0.36]], thickness: 0.04, sides: 8, copies: 2, step: [0.2, 0, 0], color: "#eab066"}  # a ladder
    - {shape: box, size: [0.2, 0.03, 0.04], at: [-0.06, 0.09, 0.505], copies: 3, step: [0, 0.11, -0.042], color: "#eab066"}
    - {use: bush, size: 0.3, at: [0.4, 0, 0.05], turn: [0, 45, 0]}
  stilt_house_ruin:
    - {use: _island_stilt_house_ruin, turn: [0, -45, 0]}
  _island_stilt_house_ruin:
    - {use: _island_stump, size: [0.08, 0.4, 0.08], at: [-0.29, 0, 0.29]}
    - {use: _island_stump, size: [0.08, 0.44, 0.08], at: [-0.29, 0, -0.29]}
    - {use: _island_stump, size: [0.08, 0.24, 0.08], at: [0.29, 0, 0.29]}
    - {use: _island_stump, size: [0.08, 0.28, 0.08], at: [0.29, 0, -0.29]}
    - {use: _island_broken_deck, size: [0.74, 1, 0.74], at: [0, 0.35, 0], turn: [0, 0, -14]}
    - {use: _island_broken_wall, size: [0.5, 0.42, 1], at: [0, 0.33, -0.28], turn: [0, 0, -12]}
    - {use: _island_broken_wall, size: [0.46, 0.4, 1], at: [-0.24, 0.38, -0.05], turn: [8, -90, 0]}
    - {use: _island_broken_front, size: [0.46, 0.38, 1], at: [-0.02, 0.35, 0.18], turn: [0, 0, -12]}
    - {use: _island_gable, size: [0.45, 0.4, 0.36], at: [0.2, 0.33, -0.07], turn: [10, 15, -25], color: "#74847f"}
    - {shape: tube, points: [[-0.16, 0, 0.52], [-0.18, 0.3, 0.38]], thickness: 0.04, sides: 8, copies: 2, step: [0.18, 0, 0], color: "#a8927a"}  # a ladder
    - {shape: box, size: [0.2, 0.03, 0.04], at: [-0.08, 0.12, 0.465], turn: [0, 0, 15], color: "#cfc0a6"}
    - {use: _island_litter}
  _island_stool:
    - {shape: cylinder, size: [0.045, 0.16, 0.045], at: [0, 0.08, 0], color: "#8f5226"}
    - {shape: cylinder, size: [0.15, 0.05, 0.15], at: [0, 0.17, 0], color: "#ff5fa2"}
  _island_drink:
    - {shape: cylinder, size: [0.2, 0.3, 0.2], at: [0, 0.15, 0], taper: 1.35, color: "#ff4f6e", color_to: "#ffb020", gloss: 0.6}
    - {shape: ring, size: 0.29, at: [0, 0.3, 0], thickness: 0.12, color: "#fffaf0"}
    - {shape: tube, points: [[0, 0.28, 0], [0.04, 0.44, 0], [0.14, 0.48, 0]], thickness: 0.04, sides: 8, color: "#19bfc4"}
    - {shape: cylinder, size: [0.17, 0.04, 0.17], at: [-0.13, 0.32, 0.03], turn: [90, 0, 0], color: "#a5e82e"}  # a slice of lime
  juice_bar:
    - {use: _island_juice_bar, turn: [0, -45, 0]}
  _island_juice_bar:
    - {shape: cylinder, size: [0.86, 0.04, 0.86], at: [0, 0.02, 0], sides: 20, color: "#eab066"}
    - {shape: cylinder, size: [0.085, 0.26, 0.085], at: [0.25, 0.16, 0], copies: 18, spin: [0, 20, 0], sides: 8, color: "#5aa82a", color_to: "#b5dd4a"}  # bamboo
    - {shape: cylinder, size: [0.68, 0.045, 0.68], at: [0, 0.3, 0], sides: 20, color: "#ff7a2e"}
    - {shape: cylinder, size: [0.05, 0.46, 0.05], at: [0.26, 0.53, 0], copies: 4, spin: [0, 90, 0], color: "#8f5226"}
    - {shape: lathe, points: [[0.41, 0.73], [0.1, 0.91]], color: "#dc9a2e", color_to: "#ffd966", gloss: 0}
    - {shape: ball, size: [0.13, 0.2, 0.06], at: [0, 0.745, 0.37], turn: [-48, 0, 0], copies: 20, spin: [0, 18, 0], sides: 6, color: "#d18d28", color_to: "#f0ba4a", gloss: 0}
    - {use: _island_drink, size: 0.95, at: [0, 0.89, 0], turn: [0, 45, 0]}
    - {use: _island_drink, size: 0.4, at: [0.1, 0.32, 0.25], turn: [0, 45, 0]}
    - {use: _island_pineapple, size: 0.75, at: [0.25, 0.32, 0.1]}
    - {use: _island_stool, at: [-0.06, 0.02, 0.43], copies: 3, spin: [0, 53, 0]}
  juice_bar_ruin:
    - {use: _island_juice_bar_ruin, turn: [0, -45, 0]}
  _island_juice_bar_ruin:
    - {shape: cylinder, size: [0.86, 0.04, 0.86], at: [0, 0.02, 0], sides: 9, smooth: false, color: "#75624f"}
    - {use: _island_stump, size: [0.08, 0.28, 0.07], at: [0, 0.03, 0.25], copies: 7, spin: [0, -22, 0]}
    - {use: _island_stump, size: [0.08, 0.17, 0.07], at: [0.1, 0.03, 0.23], turn: [0, 24, 0], copies: 3, spin: [0, 34, 0]}
    - {use: _island_stump, size: [0.055, 0.66, 0.055], at: [-0.24, 0, 0.05]}
    - {use: _island_stump, size: [0.055, 0.5, 0.055], at: [0, 0, -0.26]}
    - {shape: cylinder, size: [0.6, 0.04, 0.6], at: [0, 0.25, 0], turn: [0, 0, -10], sides: 9, smooth: false, color: "#8f6c5c"}
    - {use: _island_fallen_thatch, size: 0.4, at: [0.08, 0.36, -0.2], turn: [22, 0, -28]}
    - {use: _island_drink, size: 0.8, at: [-0.04, 0.27, 0.14], turn: [0, 45, 14], color: "#e0d6c2"}
    - {use: _island_stool, at: [0.3, 0.09, 0.28], turn: [0, -30, -80], color: "#a8927a"}
    - {use: _island_litter}
  _island_boat:
    - {shape: lathe, points: [[0.2, 0], [0.42, 0.1], [0.5, 0.22], [0.42, 0.22], [0.36, 0.13]], size: [0.3, 0.75, 0.6], color: "#ffffff"}
  boathouse:
    - {use: _island_boathouse, turn: [0, -45, 0]}
  _island_boathouse:
    - {shape: box, size: [0.8, 0.04, 1], at: [0, 0.02, 0.08], color: "#18a5d8", color_to: "#4fd6f0", gloss: 0.6}  # water
    - {use: _island_deck, size: [0.17, 1, 0.92], at: [0.32, 0.12, 0.06], mirror: true}
    - {shape: box, size: [0.6, 0.4, 0.54], at: [0, 0.28, -0.11], color: "#2468c8", color_to: "#3f97ea"}
    - {shape: slab, points: [[-0.3, 0], [0.3, 0], [0, 0.26]], thickness: 0.54, at: [0, 0.47, -0.11], round: 0, color: "#3f97ea"}
    - {use: _island_gable, size: [0.78, 0.8, 0.64], at: [0, 0.44, -0.11], color: "#f0483e"}
    - {use: _island_arch, size: [0.46, 0.44, 0.03], at: [0, 0.04, 0.165], color: "#fffaf0"}
    - {use: _island_arch, size: [0.38, 0.4, 0.05], at: [0, 0.04, 0.165], color: "#14284f"}
    - {use: _island_buoy, size: 0.16, at: [0, 0.58, 0.19]}
    - {use: _island_window, size: 0.14, at: [0.305, 0.27, -0.23], turn: [0, 90, 0], copies: 2, step: [0, 0, 0.24]}
    - {use: _island_boat, at: [0, 0.03, 0.34], color: "#ffd230"}
    - {shape: ball, size: [0.22, 0.03, 0.46], at: [0, 0.15, 0.34], color: "#8f5226"}
    - {shape: box, size: [0.24, 0.025, 0.06], at: [0, 0.18, 0.28], copies: 2, step: [0, 0, 0.14], color: "#fffaf0"}  # seats
    - {shape: cylinder, size: [0.07, 0.24, 0.07], at: [0.33, 0.12, 0.5], mirror: true, color: "#8f5226"}
    - {use: _island_flag, at: [0, 0.78, -0.25], turn: [0, 45, 0]}
  boathouse_ruin:
    - {use: _island_boathouse_ruin, turn: [0, -45, 0]}
  _island_boathouse_ruin:
    - {shape: box, size: [0.8, 0.04, 1], at: [0, 0.02, 0.08], color: "#66706a"}  # still water
    - {use: _island_broken_deck, size: [0.2, 1, 0.9], at: [0.32, 0.12, 0.06], mirror: true}
    - {use: _island_broken_wall, size: [0.6, 0.55, 1], at: [0, 0.04, -0.36]}
    - {use: _island_broken_wall, size: [0.54, 0.52, 1], at: [-0.29, 0.04, -0.11], turn: [0, -90, 0]}
    - {use: _island_broken_wall, size: [0.54, 0.26, 1], at: [0.3, 0.04, -0.11], turn: [0, 90, 0]}
    - {use: _island_gable, size: [0.58, 0.55, 0.38], at: [0.03, 0.22, -0.13], turn: [12, 0, -22], color: "#8f6c5c"}
    - {use: _island_boat, size: 0.85, at: [0, 0.03, 0.36], turn: [0, 10, -14], color: "#cfc0a6"}
    - {shape: ball, size: [0.17, 0.03, 0.38], at: [0.025, 0.135, 0.36], turn: [0, 10, -14], color: "#3d352f"}
    - {use: _island_stump, size: [0.07, 0.24, 0.07], at: [0.33, 0, 0.5], mirror: true}
    - {use: _island_planks, size: 0.8, at: [0.47, 0, 0.1], turn: [0, 80, 0]}
  _island_scallop:
    - {shape: ball, size: [0.23, 0.44, 0.1], at: [0.2, 0.09, 0], turn: [0, 0, -66], copies: 7, spin: [0, 0, 22], color: "#ff5f95", color_to: "#ffb5cb", gloss: 0.4}
  shell_fountain:
    - {shape: lathe, points: [[0.5, 0], [0.5, 0.15], [0.42, 0.15], [0.42, 0.05]], sides: 20, color: "#d9b98a", color_to: "#fff0d0"}
    - {shape: ring, at: [0, 0.16, 0], thickness: 0.1, sides: 20, color: "#fff0d0"}
    - {shape: cylinder, size: [0.86, 0.04, 0.86], at: [0, 0.12, 0], sides: 20, color: "#22bdf0", gloss: 0.8, glow: 0.25}
    - {shape: ball, size: [0.09, 0.08, 0.05], at: [0, 0.07, 0.5], copies: 12, spin: [0, 30, 0], color: "#ff7a8a"}
    - {shape: lathe, points: [[0.14, 0.12], [0.08, 0.22], [0.09, 0.32], [0.26, 0.43]], color: "#d9b98a", color_to: "#fff0d0"}
    - {shape: ball, size: [0.13, 0.09, 0.3], at: [0, 0.43, 0.15], copies: 10, spin: [0, 36, 0], color: "#ff5f95", color_to: "#ffb5cb"}
    - {shape: cylinder, size: [0.42, 0.03, 0.42], at: [0, 0.47, 0], color: "#5fdcff", glow: 0.3}
    - {use: _island_scallop, at: [0, 0.5, -0.14], turn: [-15, 0, 0]}
    - {shape: ball, size: 0.22, at: [0, 0.58, 0.02], color: "#e0dcff", color_to: "#ffffff", gloss: 1, glow: 0.3}  # the pearl
    - {shape: tube, points: [[0, 0.47, 0.18], [0, 0.5, 0.29], [0, 0.37, 0.36], [0, 0.14, 0.38]], curved: true, thickness: [0.05, 0.07], sides: 8, turn: [0, -90, 0], copies: 4, spin: [0, 60, 0], color: "#4fd0ff", color_to: "#c8f6ff", glow: 0.4}  # jets
    - {shape: ball, size: [0.14, 0.07, 0.14], at: [-0.37, 0.15, 0], copies: 4, spin: [0, 60, 0], color: "#ffffff", glow: 0.4}  # foam
  shell_fountain_ruin:
    - {shape: cylinder, size: [0.94, 0.05, 0.94], at: [0, 0.025, 0], sides: 12, smooth: false, color: "#655a4c"}
    - {shape: box, size: [0.23, 0.17, 0.1], at: [-0.22, 0.085, 0.39], turn: [0, -30, 0], copies: 8, spin: [0, -30, 0], color: "#99938a", color_to: "#ccc5b8"}
    - {shape: box, size: [0.22, 0.1, 0.1], at: [0.1, 0.05, 0.45], turn: [10, 25, 10], color: "#99938a", color_to: "#ccc5b8"}
    - {shape: lathe, points: [[0.15, 0.04], [0.09, 0.18], [0.1, 0.32], [0.19, 0.4]], sides: 6, turn: [0, 0, 8], smooth: false, color: "#99938a", color_to: "#ccc5b8"}
    - {use: _island_stump, size: [0.2, 0.2, 0.08], at: [-0.07, 0.38, -0.06], color: "#bdb6aa"}
    - {use: _island_scallop, size: 0.66, at: [0.18, 0.1, 0.14], turn: [-42, 0, -35], color: "#a0948c"}
    - {use: _island_rubble, at: [0.33, 0, 0.36]}
    - {use: _island_rubble, size: 0.8, at: [-0.2, 0.04, 0.17]}
    - {use: _island_tuft, size: 0.6, at: [-0.42, 0, 0.3], color: "#9a9450"}
  _island_flame:
    - {shape: lathe, points: [[0, 0], [0.3, 0.1], [0.38, 0.32], [0.22, 0.62], [0, 1]], curved: true, color: "#ff3d14", color_to: "#ffb020", glow: 0.85}
    - {shape: lathe, points: [[0, 0], [0.2, 0.12], [0.2, 0.3], [0, 0.62]], curved: true, at: [0, 0.12, 0.24], color: "#ffd230", color_to: "#fff6a0", glow: 1}
    - {shape: cone, size: [0.26, 0.5, 0.26], at: [0.27, 0.52, 0], turn: [0, 0, -18], color: "#ff5a14", color_to: "#ffb020", glow: 0.85}
  stone_shrine:
    - {use: _island_stone_shrine, turn: [0, -45, 0]}
  _island_stone_shrine:
    - {shape: box, size: [0.8, 0.1, 0.8], at: [0, 0.05, 0], color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: box, size: [0.64, 0.1, 0.64], at: [0, 0.15, 0], color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: box, size: [0.26, 0.05, 0.42], at: [0, 0.085, 0.23], color: "#f0483e"}  # a carpet
    - {shape: box, size: [0.26, 0.05, 0.3], at: [0, 0.185, 0.18], color: "#f0483e"}
    - {shape: box, size: [0.1, 0.5, 0.1], at: [0.23, 0.45, 0.2], copies: 2, step: [0, 0, -0.43], mirror: true, color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: box, size: [0.46, 0.5, 0.06], at: [0, 0.45, -0.23], color: "#3c5a78"}
    - {shape: box, size: [0.06, 0.5, 0.44], at: [-0.23, 0.45, 0], color: "#3c5a78"}
    - {shape: box, size: [0.64, 0.08, 0.62], at: [0, 0.73, 0], color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: box, size: [0.52, 0.07, 0.5], at: [0, 0.8, 0], color: "#19bfc4"}
    - {shape: box, size: [0.42, 0.08, 0.4], at: [0, 0.87, 0], color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: box, size: [0.26, 0.08, 0.25], at: [0, 0.94, 0], color: "#e8a018", color_to: "#ffd230"}
    - {shape: ball, size: [0.18, 0.27, 0.18], at: [0, 1.1, 0], sides: 4, smooth: false, color: "#10c8b0", color_to: "#a0fff0", glow: 0.5}  # a gem
    - {shape: box, size: [0.21, 0.32, 0.2], at: [0, 0.36, 0.14], round: 0.05, color: "#e8a018", color_to: "#ffd230", gloss: 0.6}  # the idol
    - {shape: ball, size: 0.055, at: [0.05, 0.43, 0.24], mirror: true, color: "#0a7a80"}
    - {shape: box, size: [0.12, 0.035, 0.03], at: [0, 0.32, 0.24], color: "#8a3a10"}
    - {shape: cylinder, size: [0.09, 0.12, 0.09], at: [0.33, 0.16, 0.35], taper: 1.5, mirror: true, color: "#8f5226"}
    - {use: _island_flame, size: 0.17, at: [0.33, 0.21, 0.35], turn: [0, 45, 0]}
    - {use: _island_flame, size: 0.17, at: [-0.33, 0.21, 0.35], turn: [0, 45, 0]}
    - {use: bush, size: 0.3, at: [0.38, 0.05, -0.18], turn: [0, 45, 0]}
  stone_shrine_ruin:
    - {use: _island_stone_shrine_ruin, turn: [0, -45, 0]}
  _island_stone_shrine_ruin:
    - {shape: box, size: [0.8, 0.1, 0.8], at: [0, 0.05, 0], color: "#6f6962", color_to: "#99938a"}
    - {shape: box, size: [0.36, 0.1, 0.62], at: [-0.14, 0.15, 0], color: "#99938a", color_to: "#ccc5b8"}
    - {shape: box, size: [0.25, 0.1, 0.45], at: [0.2, 0.13, -0.08], turn: [0, -8, -10], color: "#99938a", color_to: "#ccc5b8"}
    - {use: _island_stump, size: [0.11, 0.36, 0.11], at: [-0.23, 0.16, 0.2], color: "#bdb6aa"}
    - {use: _island_stump, size: [0.11, 0.55, 0.11], at: [-0.23, 0.16, -0.23], color: "#bdb6aa"}
    - {use: _island_stump, size: [0.11, 0.25, 0.11], at: [0.23, 0.16, -0.23], color: "#bdb6aa"}
    - {shape: box, size: [0.5, 0.08, 0.3], at: [0.04, 0.38, -0.14], turn: [0, 0, -35], color: "#99938a", color_to: "#ccc5b8"}  # the fallen roof
    - {shape: box, size: [0.1, 0.36, 0.1], at: [0.26, 0.16, 0.27], turn: [90, 60, 0], color: "#99938a", color_to: "#ccc5b8"}
    - {shape: box, size: [0.19, 0.26, 0.18], at: [0, 0.3, 0.14], turn: [-15, 0, 14], round: 0.04, color: "#a8927a"}  # the idol
    - {shape: ball, size: 0.05, at: [-0.06, 0.36, 0.215], copies: 2, step: [0.09, 0.022, 0], color: "#75624f"}
    - {use: _island_rubble, at: [-0.1, 0, 0.46]}
    - {use: _island_litter}
  _island_note:
    - {shape: ball, size: [0.12, 0.095, 0.06], at: [-0.09, 0, 0], copies: 2, step: [0.17, 0.03, 0], color: "#ffffff"}
    - {shape: box, size: [0.032, 0.2, 0.04], at: [-0.045, 0.1, 0], copies: 2, step: [0.17, 0.03, 0], color: "#ffffff"}
    - {shape: box, size: [0.2, 0.06, 0.04], at: [0.04, 0.2, 0], turn: [0, 0, 10], color: "#ffffff"}
  bandstand:
    - {use: _island_bandstand, turn: [0, -45, 0]}
  _island_bandstand:
    - {shape: cylinder, size: [0.94, 0.14, 0.94], at: [0, 0.07, 0], sides: 8, smooth: false, color: "#e8dcc8", color_to: "#fffaf0"}
    - {shape: cylinder, size: [0.86, 0.02, 0.86], at: [0, 0.15, 0], sides: 8, smooth: false, color: "#c9803a"}
    - {shape: box, size: [0.3, 0.07, 0.16], at: [0.34, 0.035, 0.34], turn: [0, 45, 0], color: "#ff5fa2"}
    - {shape: cylinder, size: [0.055, 0.56, 0.055], at: [0.36, 0.43, 0.15], copies: 8, spin: [0, 45, 0], color: "#fffaf0"}
    - {shape: box, size: [0.3, 0.035, 0.035], at: [0, 0.29, 0.36], copies: 7, spin: [0, -45, 0], color: "#19bfc4"}
    - {shape: lathe, points: [[0.5, 0.7], [0.5, 0.75], [0.3, 0.85], [0.14, 0.99], [0.03, 1.04]], sides: 8, smooth: false, color: "#7a3fd0", color_to: "#c07af5"}
    - {shape: ball, size: [0.1, 0.11, 0.04], at: [0, 0.69, 0.46], copies: 12, spin: [0, 30, 0], color: "#ffd230"}  # bunting
    - {shape: ball, size: [0.1, 0.11, 0.04], at: [0.12, 0.69, 0.445], turn: [0, 15, 0], copies: 12, spin: [0, 30, 0], color: "#ff5fa2"}
    - {use: _island_note, at: [0.04, 1.08, -0.04], turn: [0, 45, 0], color: "#ffd230"}
    - {shape: cylinder, size: [0.24, 0.15, 0.24], at: [0.1, 0.24, 0.1], color: "#f0483e"}  # a drum
    - {shape: cylinder, size: [0.26, 0.03, 0.26], at: [0.1, 0.32, 0.1], color: "#fffaf0"}
    - {shape: ring, size: 0.27, at: [0.1, 0.18, 0.1], thickness: 0.12, color: "#ffd230"}
  bandstand_ruin:
    - {use: _island_bandstand_ruin, turn: [0, -45, 0]}
  _island_bandstand_ruin:
    - {shape: cylinder, size: [0.94, 0.12, 0.94], at: [0, 0.06, 0], sides: 8, smooth: false, color: "#6f6962", color_to: "#99938a"}
    - {use: _island_broken_deck, size: [0.6, 1, 0.6], at: [0, 0.17, 0]}
    - {use: _island_stump, size: [0.06, 0.5, 0.06], at: [-0.36, 0.1, 0.15], turn: [0, 0, 0]}
    - {use: _island_stump, size: [0.06, 0.6, 0.06], at: [-0.36, 0.1, -0.15], turn: [0, 0, 4]}
    - {use: _island_stump, size: [0.06, 0.55, 0.06], at: [-0.15, 0.1, -0.36], turn: [0, 0, -6]}
    - {use: _island_stump, size: [0.06, 0.3, 0.06], at: [0.36, 0.1, -0.15], turn: [0, 0, -12]}
    - {use: _island_stump, size: [0.06, 0.15, 0.06], at: [0.36, 0.1, 0.15], turn: [0, 0, 0]}
    - {use: _island_stump, size: [0.06, 0.26, 0.06], at: [-0.15, 0.1, 0.36], turn: [0, 0, 10]}
    - {use: _island_roof_scrap, at: [-0.14, 0.6, -0.3], turn: [-14, 32, 0], color: "#9a8c98"}
    - {shape: cylinder, size: [0.22, 0.15, 0.22], at: [0.06, 0.27, 0.17], turn: [20, 0, -15], color: "#9a7466"}  # a burst drum
    - {shape: cylinder, size: [0.17, 0.16, 0.17], at: [0.06, 0.272, 0.171], turn: [20, 0, -15], color: "#3d352f"}
    - {shape: box, size: [0.32, 0.035, 0.035], at: [-0.26, 0.27, 0.26], turn: [0, -45, -20], color: "#cfc0a6"}
    - {use: _island_litter, size: 1.12}
  _island_sail:
    - {shape: box, size: [0.04, 0.52, 0.035], at: [0, 0.26, 0], color: "#8f5226"}
    - {shape: box, size: [0.17, 0.36, 0.02], at: [0.09, 0.33, 0], color: "#fffaf0", glow: 0.3}
    - {shape: box, size: [0.175, 0.07, 0.03], at: [0.09, 0.25, 0], copies: 2, step: [0, 0.15, 0], color: "#f0483e"}
  windmill:
    - {use: _island_windmill, turn: [0, -45, 0]}
  _island_windmill:
    - {shape: cylinder, size: [0.72, 0.1, 0.72], at: [0, 0.05, 0], sides: 8, smooth: false, color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: lathe, points: [[0.32, 0.1], [0.21, 0.8]], sides: 8, smooth: false, color: "#ffb84a", color_to: "#ffe08a"}
    - {shape: lathe, points: [[0.28, 0.78], [0.22, 0.93], [0.1, 1.04], [0, 1.08]], color: "#1580b8", color_to: "#2fd0e0"}
    - {shape: ball, size: 0.07, at: [0, 1.09, 0], color: "#ffd230"}
    - {use: _island_door, size: [0.19, 0.26, 1.6], at: [0, 0.1, 0.29]}
    - {use: _island_window, size: 0.14, at: [0.265, 0.36, 0], turn: [-8, 90, 0]}
    - {use: _island_sails, at: [0.1, 0.84, 0.3], turn: [-8, 20, 0]}
    - {shape: ball, size: [0.17, 0.19, 0.16], at: [0.38, 0.09, 0.14], color: "#d9b070", color_to: "#fff0c8"}  # a sack
    - {shape: cone, size: 0.08, at: [0.38, 0.19, 0.14], turn: [180, 0, 0], color: "#d9b070"}
    - {use: bush, size: 0.28, at: [0.33, 0, -0.2], turn: [0, 45, 0]}
  _island_sails:
    - {use: _island_sail, turn: [0, 0, 40], copies: 4, spin: [0, 0, 90]}
    - {shape: cylinder, size: [0.08, 0.2, 0.08], at: [0, 0, -0.08], turn: [90, 0, 0], color: "#8f5226"}
    - {shape: ball, size: 0.12, at: [0, 0, 0.02], color: "#f0483e"}
  _island_bare_sail:
    - {shape: box, size: [0.04, 0.5, 0.035], at: [0, 0.25, 0], color: "#75624f"}
    - {shape: box, size: [0.17, 0.03, 0.025], at: [0.07, 0.2, 0], copies: 3, step: [0, 0.11, 0], color: "#a8927a"}
    - {shape: box, size: [0.03, 0.24, 0.025], at: [0.15, 0.29, 0], color: "#a8927a"}
  windmill_ruin:
    - {use: _island_windmill_ruin, turn: [0, -45, 0]}
  _island_windmill_ruin:
    - {use: _island_broken_tower, size: [0.66, 0.7, 0.66]}
    - {use: _island_bare_sail, at: [0.08, 0.46, 0.36], turn: [0, 20, 35]}
    - {use: _island_bare_sail, size: 0.7, at: [0.08, 0.46, 0.36], turn: [0, 20, -75]}
    - {shape: ball, size: 0.12, at: [0.08, 0.46, 0.35], color: "#75624f"}
    - {use: _island_bare_sail, at: [0.48, 0.02, 0.25], turn: [-60, 15, 0]}
    - {use: _island_litter}
  family_lodge:
    - {use: _island_family_lodge, turn: [0, -45, 0]}
  _island_family_lodge:
    - {use: _island_deck, size: [0.9, 1, 0.9], at: [0, 0.1, 0]}
    - {shape: box, size: [0.7, 0.36, 0.58], at: [0, 0.27, -0.07], color: "#f5c98a", color_to: "#fff0c8", glow: 0.2}
    - {shape: box, size: [0.06, 0.36, 0.06], at: [0.34, 0.27, 0.21], mirror: true, copies: 2, step: [0, 0, -0.56], color: "#8f5226"}
    - {shape: cylinder, size: [1.2, 0.16, 1.04], at: [0, 0.54, -0.06], sides: 4, taper: 0.58, smooth: false, color: "#e03a30", color_to: "#ff7a4a"}
    - {shape: box, size: [0.48, 0.28, 0.42], at: [0, 0.73, -0.07], color: "#f5c98a", color_to: "#fff0c8", glow: 0.2}
    - {shape: slab, points: [[-0.24, 0], [0.24, 0], [0, 0.21]], thickness: 0.42, at: [0, 0.86, -0.07], round: 0, color: "#fff0c8"}
    - {use: _island_gable, size: [0.64, 0.66, 0.54], at: [0, 0.83, -0.07], color: "#f0533a"}
    - {use: _island_arch, size: [0.21, 0.3, 0.03], at: [0, 0.1, 0.225], color: "#8f5226"}
    - {use: _island_arch, size: [0.16, 0.27, 0.05], at: [0, 0.1, 0.225], color: "#19bfc4"}
    - {use: _island_window, size: 0.14, at: [0.21, 0.27, 0.225], mirror: true}
    - {use: _island_window, size: 0.15, at: [0.355, 0.27, -0.19], turn: [0, 90, 0], copies: 2, step: [0, 0, 0.24]}
    - {use: _island_window, size: 0.15, at: [0, 0.73, 0.145]}
    - {use: _island_window, size: 0.12, at: [0.245, 0.7, -0.16], turn: [0, 90, 0], copies: 2, step: [0, 0, 0.18]}
    - {shape: slab, points: [[0, -0.06], [0.06, 0], [0.055, 0.045], [0.025, 0.055], [0, 0.03], [-0.025, 0.055], [-0.055, 0.045], [-0.06, 0]], thickness: 0.02, at: [0, 0.91, 0.15], color: "#ff5fa2"}  # a heart
    - {shape: box, size: [0.1, 0.24, 0.1], at: [0.12, 1.08, -0.2], color: "#7f8fa8", color_to: "#cdd5df"}  # the chimney
    - {shape: box, size: [0.28, 0.05, 0.12], at: [0, 0.025, 0.5], color: "#eab066"}
    - {shape: cylinder, size: [0.035, 0.12, 0.035], at: [0.17, 0.16, 0.42], copies: 3, step: [0.125, 0, 0], mirror: true, color: "#fffaf0"}
    - {shape: box, size: [0.29, 0.03, 0.04], at: [0.295, 0.22, 0.42], mirror: true, color: "#fffaf0"}
    - {use: bush, size: 0.32, at: [0.5, 0, 0.12], turn: [0, 45, 0]}
    - {use: _island_pink, size: 0.13, at: [-0.33, 0.08, 0.48], turn: [0, 45, 0]}
    - {use: _island_yellow, size: 0.13, at: [0.3, 0.08, 0.49], turn: [0, 45, 0]}
  family_lodge_ruin:
    - {use: _island_family_lodge_ruin, turn: [0, -45, 0]}
  _island_family_lodge_ruin:
    - {use: _island_broken_deck, size: [0.9, 1, 0.9], at: [0, 0.1, 0]}
    - {use: _island_broken_wall, size: [0.7, 0.68, 1], at: [0, 0.08, -0.35]}
    - {use: _island_broken_wall, size: [0.58, 0.66, 1], at: [-0.34, 0.08, -0.07], turn: [0, -90, 0]}
    - {use: _island_broken_wall, size: [0.58, 0.3, 1], at: [0.35, 0.08, -0.07], turn: [0, 90, 0]}
    - {use: _island_gable, size: [0.6, 0.6, 0.42], at: [0.04, 0.26, -0.07], turn: [10, 12, -20], color: "#8f6c5c"}
    - {use: _island_broken_front, size: [0.7, 0.5, 1], at: [0, 0.08, 0.24]}
    - {use: _island_stump, size: [0.13, 0.62, 0.13], at: [0.22, 0.08, -0.34], color: "#bdb6aa"}  # the chimney
    - {use: _island_litter, size: 1.15}
  tiki_torch:
    - {use: _island_rubble, size: 1.2, at: [-0.03, 0, 0.04]}
    - {shape: cylinder, size: [0.11, 0.6, 0.11], at: [0, 0.3, 0], color: "#c9803a", color_to: "#eab066"}
    - {shape: ring, size: 0.15, at: [0, 0.2, 0], thickness: 0.25, copies: 2, step: [0, 0.14, 0], color: "#8f5226"}
    - {shape: cylinder, size: [0.26, 0.36, 0.26], at: [0, 0.64, 0], taper: 1.25, color: "#8f5226", color_to: "#c9803a"}
    - {shape: ring, size: 0.36, at: [0, 0.82, 0], thickness: 0.2, color: "#19bfc4"}
    - {shape: ball, size: [0.11, 0.1, 0.05], at: [0.068, 0.7, 0.13], mirror: true, color: "#fffaf0"}
    - {shape: ball, size: 0.05, at: [0.066, 0.7, 0.155], mirror: true, color: "#3a2010"}
    - {shape: box, size: [0.19, 0.1, 0.05], at: [0, 0.56, 0.12], round: 0.03, color: "#f0483e"}
    - {shape: box, size: [0.14, 0.045, 0.05], at: [0, 0.565, 0.13], color: "#fffaf0"}
    - {use: _island_flame, size: 0.48, at: [0, 0.81, 0]}
  hammock:
    - {use: _island_hammock, turn: [0, -15, 0]}
  _island_hammock:
    - {shape: tube, points: [[0.42, 0, 0], [0.44, 0.35, 0], [0.5, 0.7, 0]], curved: true, thickness: [0.14, 0.09], sides: 8, mirror: true, color: "#9a5a28", color_to: "#d9a055"}
    - {use: _island_crown, size: 0.48, at: [0.5, 0.72, 0], mirror: true}
    - {shape: tube, points: [[-0.43, 0.5, 0], [-0.24, 0.4, -0.135], [0, 0.33, -0.18], [0.24, 0.4, -0.135], [0.43, 0.5, 0]], curved: true, thickness: [0.03, 0.09, 0.1, 0.09, 0.03], sides: 8, color: "#1890e0"}
    - {shape: tube, points: [[-0.43, 0.5, 0], [-0.24, 0.37, -0.068], [0, 0.3, -0.09], [0.24, 0.37, -0.068], [0.43, 0.5, 0]], curved: true, thickness: [0.03, 0.09, 0.1, 0.09, 0.03], sides: 8, color: "#fffaf0"}
    - {shape: tube, points: [[-0.43, 0.5, 0], [-0.24, 0.34, 0], [0, 0.27, 0], [0.24, 0.34, 0], [0.43, 0.5, 0]], curved: true, thickness: [0.03, 0.09, 0.1, 0.09, 0.03], sides: 8, color: "#1890e0"}
    - {shape: tube, points: [[-0.43, 0.5, 0], [-0.24, 0.32, 0.068], [0, 0.25, 0.09], [0.24, 0.32, 0.068], [0.43, 0.5, 0]], curved: true, thickness: [0.03, 0.09, 0.1, 0.09, 0.03], sides: 8, color: "#fffaf0"}
    - {shape: tube, points: [[-0.43, 0.5, 0], [-0.24, 0.31, 0.135], [0, 0.24, 0.18], [0.24, 0.31, 0.135], [0.43, 0.5, 0]], curved: true, thickness: [0.03, 0.09, 0.1, 0.09, 0.03], sides: 8, color: "#1890e0"}
    - {shape: ball, size: [0.17, 0.1, 0.19], at: [-0.19, 0.41, 0], turn: [0, 0, -25], color: "#ff7a2e"}  # a pillow
  flamingo:
    - {shape: cylinder, size: [0.66, 0.04, 0.56], at: [0, 0.02, 0], sides: 20, color: "#22bdf0", gloss: 0.7}
    - {shape: ring, size: [0.72, 0.6, 0.62], at: [0, 0.03, 0], thickness: 0.09, sides: 20, color: "#fff0d0"}
    - {shape: tube, points: [[0, 0, 0], [0, 0.5, 0]], thickness: 0.05, sides: 8, color: "#f0506e"}
    - {shape: tube, points: [[-0.05, 0.48, 0.04], [-0.2, 0.3, 0.04], [0.02, 0.25, 0.04]], thickness: 0.045, sides: 8, color: "#f0506e"}
    - {shape: ball, size: [0.52, 0.33, 0.32], at: [-0.04, 0.58, 0], color: "#ff4f95", color_to: "#ff9ac0"}
    - {shape: cone, size: [0.2, 0.26, 0.18], at: [-0.33, 0.66, 0], turn: [0, 0, 62], color: "#ff5fa2"}
    - {shape: ball, size: [0.34, 0.19, 0.1], at: [-0.08, 0.61, 0.14], turn: [0, 0, -15], color: "#f02f80"}  # a wing
    - {shape: tube, points: [[0.13, 0.58, 0], [0.25, 0.72, 0], [0.13, 0.9, 0], [0.13, 1.05, 0], [0.22, 1.1, 0]], curved: true, thickness: [0.15, 0.1, 0.1], sides: 8, color: "#ff6fa8", color_to: "#ff9ac0"}
    - {shape: ball, size: 0.2, at: [0.23, 1.08, 0], color: "#ff8ab8"}
    - {shape: tube, points: [[0.29, 1.08, 0], [0.39, 1.04, 0], [0.41, 0.93, 0]], curved: true, thickness: [0.11, 0.09, 0.02], sides: 8, color: "#2a2030", color_to: "#fff0d0"}
    - {shape: ball, size: 0.05, at: [0.24, 1.11, 0.09], color: "#2a2030"}
  _island_gore:
    - {shape: slab, points: [[0, 0], [0.17, 0.52], [0.1, 0.58], [0, 0.6], [-0.1, 0.58], [-0.17, 0.52]], thickness: 0.015, turn: [114, 0, 0], round: 0.025, color: "#ffffff"}
  _island_parasol:
    - {use: _island_gore, copies: 5, spin: [0, 72, 0], color: "#f0483e"}
    - {use: _island_gore, turn: [0, 36, 0], copies: 5, spin: [0, 72, 0], color: "#fffaf0"}
    - {shape: ball, size: 0.1, at: [0, 0.03, 0], color: "#ffd230"}
    - {shape: cylinder, size: [0.05, 1, 0.05], at: [0, -0.5, 0], color: "#fffaf0"}
  parasol:
    - {shape: box, size: [0.8, 0.03, 0.42], at: [0.03, 0.015, 0.12], turn: [0, -20, 0], color: "#1890e0"}  # a towel
    - {shape: box, size: [0.09, 0.035, 0.42], at: [-0.2, 0.017, 0.036], turn: [0, -20, 0], copies: 3, step: [0.23, 0, 0.084], color: "#fffaf0"}
    - {use: _island_parasol, size: 0.9, at: [0.02, 0.92, -0.14], turn: [-5, 0, -10]}
    - {shape: ball, size: 0.22, at: [0.32, 0.13, 0.28], color: "#ff7a14", color_to: "#ffd230", gloss: 0.6}
  campfire:
    - {shape: cylinder, size: [0.7, 0.04, 0.7], at: [0, 0.02, 0], color: "#4a3028"}
    - {shape: ball, size: [0.24, 0.18, 0.2], at: [0, 0.07, 0.38], sides: 6, copies: 10, spin: [0, 36, 0], smooth: false, color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: tube, points: [[0.28, 0.07, 0.1], [-0.04, 0.24, 0]], thickness: 0.13, sides: 8, copies: 5, spin: [0, 72, 0], color: "#8f5226", color_to: "#c9803a"}
    - {use: _island_flame, size: 0.66, at: [0, 0.15, 0]}
  flower_arch:
    - {shape: tube, points: [[-0.38, 0, 0], [-0.38, 0.55, 0], [-0.26, 0.86, 0], [0, 0.97, 0], [0.26, 0.86, 0], [0.38, 0.55, 0], [0.38, 0, 0]], curved: true, thickness: 0.1, sides: 8, color: "#fffaf0"}
    - {shape: cylinder, size: [0.19, 0.16, 0.19], at: [0.38, 0.08, 0], taper: 1.3, mirror: true, color: "#d9602e"}
    - {shape: ball, size: [0.24, 0.22, 0.17], at: [0.38, 0.24, 0], mirror: true, sides: 8, color: "#0d6b40", color_to: "#35b043"}
    - {shape: ball, size: [0.24, 0.22, 0.17], at: [0.39, 0.56, 0], mirror: true, sides: 8, color: "#0d6b40", color_to: "#35b043"}
    - {shape: ball, size: [0.24, 0.22, 0.17], at: [0.31, 0.79, 0], mirror: true, sides: 8, color: "#0d6b40", color_to: "#35b043"}
    - {shape: ball, size: [0.24, 0.22, 0.17], at: [0.13, 0.94, 0], mirror: true, sides: 8, color: "#0d6b40", color_to: "#35b043"}
    - {use: _island_pink, size: 0.3, at: [0, 0.98, 0.12]}
    - {use: _island_yellow, size: 0.22, at: [0.24, 0.86, 0.12], mirror: true}
    - {use: _island_red, size: 0.23, at: [0.38, 0.62, 0.12], mirror: true}
    - {use: _island_pink, size: 0.19, at: [0.38, 0.3, 0.12], mirror: true}
  turtle_statue:
    - {use: _island_turtle, turn: [0, -50, 0]}
  _island_turtle:
    - {shape: cylinder, size: [0.86, 0.12, 0.86], at: [0, 0.06, 0], sides: 8, smooth: false, color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: cylinder, size: [0.7, 0.1, 0.7], at: [0, 0.17, 0], sides: 8, smooth: false, color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: ball, size: [0.54, 0.46, 0.6], at: [0, 0.37, -0.05], color: "#0a7f88", color_to: "#22c8b8", gloss: 0.5}
    - {shape: ring, size: [0.6, 0.6, 0.66], at: [0, 0.34, -0.05], thickness: 0.12, color: "#ffd230", gloss: 0.6}
    - {shape: cylinder, size: [0.18, 0.04, 0.18], at: [0, 0.59, -0.05], sides: 6, color: "#ffd230"}  # plates
    - {use: _island_plates, size: [1, 1, 1.1], at: [0, 0, -0.05]}
    - {shape: ball, size: [0.27, 0.26, 0.3], at: [0, 0.5, 0.34], color: "#4fc8a0", color_to: "#9af0c8", gloss: 0.4}
    - {shape: ball, size: 0.065, at: [0.11, 0.56, 0.41], mirror: true, color: "#14303a", gloss: 1}
    - {shape: ball, size: [0.34, 0.09, 0.17], at: [0.29, 0.27, 0.18], turn: [0, -25, -12], mirror: true, color: "#6fdcb0"}
    - {shape: ball, size: [0.2, 0.08, 0.14], at: [0.24, 0.26, -0.28], turn: [0, 35, 0], mirror: true, color: "#6fdcb0"}
  _island_plates:
    - {shape: cylinder, size: [0.14, 0.04, 0.13], at: [0, 0.515, 0.195], sides: 6, turn: [48, 0, 0], copies: 6, spin: [0, 60, 0], color: "#ffd230"}
  lantern_post:
    - {shape: cylinder, size: [0.34, 0.12, 0.34], at: [-0.2, 0.06, 0], sides: 8, taper: 0.8, smooth: false, color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: box, size: [0.11, 1.1, 0.11], at: [-0.2, 0.6, 0], color: "#8f5226", color_to: "#c9803a"}
    - {shape: box, size: [0.6, 0.08, 0.08], at: [0.01, 1.06, 0], color: "#c9803a"}
    - {shape: tube, points: [[-0.2, 0.84, 0], [0, 1.05, 0]], thickness: 0.05, sides: 8, color: "#8f5226"}
    - {shape: ball, size: 0.14, at: [-0.2, 1.18, 0], color: "#19bfc4"}
    - {shape: cylinder, size: [0.03, 0.14, 0.03], at: [0.2, 0.97, 0], color: "#8f5226"}
    - {shape: ball, size: [0.34, 0.36, 0.34], at: [0.2, 0.7, 0], color: "#ff8a14", color_to: "#ffe86a", glow: 0.8}
    - {shape: cone, size: [0.34, 0.13, 0.34], at: [0.2, 0.9, 0], color: "#f0483e"}
    - {shape: cylinder, size: [0.17, 0.06, 0.17], at: [0.2, 0.52, 0], color: "#f0483e"}
    - {shape: cone, size: [0.08, 0.14, 0.08], at: [0.2, 0.42, 0], color: "#f0483e"}  # a tassel
    - {use: bush, size: 0.32, at: [-0.06, 0, 0.14]}
  parrot_perch:
    - {shape: cylinder, size: [0.5, 0.1, 0.5], at: [0, 0.05, 0], taper: 0.8, color: "#8f5226", color_to: "#c9803a"}
    - {shape: cylinder, size: [0.08, 0.5, 0.08], at: [0.06, 0.3, 0], color: "#c9803a"}
    - {shape: tube, points: [[-0.36, 0.54, 0], [0.38, 0.54, 0]], thickness: 0.08, sides: 8, color: "#eab066"}
    - {shape: ball, size: 0.12, at: [0.38, 0.54, 0], mirror: true, color: "#19bfc4"}
    - {shape: tube, points: [[-0.1, 0.7, 0.02], [-0.19, 0.45, 0.1], [-0.27, 0.2, 0.13]], curved: true, thickness: [0.16, 0.13, 0.03], sides: 8, color: "#1f6fe8", color_to: "#22bdf0"}  # the tail
    - {shape: ball, size: [0.32, 0.44, 0.3], at: [-0.02, 0.78, 0], turn: [0, 0, -14], color: "#e0202a", color_to: "#ff4a3a"}
    - {shape: ball, size: 0.29, at: [0.05, 1.03, 0.02], color: "#ff3f34"}
    - {shape: ball, size: [0.2, 0.34, 0.1], at: [-0.1, 0.74, 0.13], turn: [0, -20, -22], color: "#1f6fe8", color_to: "#22bdf0"}
    - {shape: ball, size: [0.2, 0.18, 0.11], at: [-0.065, 0.84, 0.135], turn: [0, -20, -22], color: "#ffd230"}
    - {shape: ball, size: [0.14, 0.14, 0.06], at: [0.08, 1.06, 0.135], turn: [-15, 15, 0], color: "#fffaf0"}
    - {shape: ball, size: 0.06, at: [0.09, 1.07, 0.165], color: "#20202a"}
    - {shape: tube, points: [[0.15, 1.05, 0.04], [0.26, 1.03, 0.06], [0.28, 0.91, 0.07]], curved: true, thickness: [0.14, 0.11, 0.01], sides: 8, color: "#ff9a14", color_to: "#ffd230"}  # the beak
    - {shape: ball, size: [0.07, 0.18, 0.06], at: [0, 1.19, 0], turn: [0, 0, 25], copies: 2, step: [-0.06, -0.03, 0], color: "#ffd230"}  # the crest
    - {shape: ball, size: 0.07, at: [-0.04, 0.58, 0.05], copies: 2, step: [0.09, 0, 0], color: "#ff9a14"}
