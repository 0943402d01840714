models:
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
