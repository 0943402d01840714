models:
  family_lodge:
    - {use: _family_lodge, turn: [0, -45, 0]}
  _family_lodge:
    - {use: _island_deck, size: [0.9, 1, 0.9], at: [0, 0.1, 0]}
    - {shape: box, size: [0.7, 0.36, 0.58], at: [0, 0.27, -0.07], color: "#f5c98a", color_to: "#fff0c8", glow: 0.2}
    - {shape: box, size: [0.06, 0.36, 0.06], at: [0.34, 0.27, 0.21], mirror: true, copies: 2, step: [0, 0, -0.56], color: "#8f5226"}
    - {shape: cylinder, size: [1.2, 0.16, 1.04], at: [0, 0.54, -0.06], sides: 4, taper: 0.58, smooth: false, color: "#e03a30", color_to: "#ff7a4a"}
    - {shape: box, size: [0.48, 0.28, 0.42], at: [0, 0.73, -0.07], color: "#f5c98a", color_to: "#fff0c8", glow: 0.2}
    - {shape: slab, points: [[-0.24, 0], [0.24, 0], [0, 0.21]], thickness: 0.42, at: [0, 0.86, -0.07], round: 0, color: "#fff0c8"}
    - {use: _gable, size: [0.64, 0.66, 0.54], at: [0, 0.83, -0.07], color: "#f0533a"}
    - {use: _arch, size: [0.21, 0.3, 0.03], at: [0, 0.1, 0.225], color: "#8f5226"}
    - {use: _arch, size: [0.16, 0.27, 0.05], at: [0, 0.1, 0.225], color: "#19bfc4"}
    - {use: _window, size: 0.14, at: [0.21, 0.27, 0.225], mirror: true}
    - {use: _window, size: 0.15, at: [0.355, 0.27, -0.19], turn: [0, 90, 0], copies: 2, step: [0, 0, 0.24]}
    - {use: _window, size: 0.15, at: [0, 0.73, 0.145]}
    - {use: _window, size: 0.12, at: [0.245, 0.7, -0.16], turn: [0, 90, 0], copies: 2, step: [0, 0, 0.18]}
    - {shape: slab, points: [[0, -0.06], [0.06, 0], [0.055, 0.045], [0.025, 0.055], [0, 0.03], [-0.025, 0.055], [-0.055, 0.045], [-0.06, 0]], thickness: 0.02, at: [0, 0.91, 0.15], color: "#ff5fa2"}  # a heart
    - {shape: box, size: [0.1, 0.24, 0.1], at: [0.12, 1.08, -0.2], color: "#7f8fa8", color_to: "#cdd5df"}  # the chimney
    - {shape: box, size: [0.28, 0.05, 0.12], at: [0, 0.025, 0.5], color: "#eab066"}
    - {shape: cylinder, size: [0.035, 0.12, 0.035], at: [0.17, 0.16, 0.42], copies: 3, step: [0.125, 0, 0], mirror: true, color: "#fffaf0"}
    - {shape: box, size: [0.29, 0.03, 0.04], at: [0.295, 0.22, 0.42], mirror: true, color: "#fffaf0"}
    - {use: bush, size: 0.32, at: [0.5, 0, 0.12], turn: [0, 45, 0]}
    - {use: _island_pink, size: 0.13, at: [-0.33, 0.08, 0.48], turn: [0, 45, 0]}
    - {use: _yellow, size: 0.13, at: [0.3, 0.08, 0.49], turn: [0, 45, 0]}
