models:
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
    - {use: _gem, size: 0.17, turn: [-25, 0, 0], at: [0.41, 0.79, 0.18], color: "#16c8f0"}
    - {use: _critter_toes, size: 0.17, at: [0.12, 0.09, 0.2], mirror: true}
