models:
  igloo:
    - {use: _igloo, size: [0.95, 1.12, 0.94], turn: [0, -20, 0]}
    - {shape: cylinder, size: [0.03, 0.32, 0.03], at: [0, 0.84, -0.04], sides: 6, color: "#1240a8"}
    - {shape: slab, points: [[0, 0.84], [0.26, 0.92], [0, 1]], thickness: 0.02, at: [0, 0, -0.04], color: "#f5303f"}
  _igloo:
    - {shape: cylinder, size: [0.98, 0.05, 0.98], at: [0, 0.025, 0], sides: 20, color: "#1a7cf0"}
    - {shape: lathe, curved: true, points: [[0.41, 0.04], [0.38, 0.26], [0.26, 0.48], [0, 0.6]], at: [0, 0, -0.04], color: "#0c50c9"}
    - {use: _igloo_blocks, at: [0, 0, -0.04]}
    - {use: _igloo_porch, at: [0, 0.17, 0.37]}
  _igloo_blocks:
    - {shape: box, size: [0.215, 0.16, 0.09], round: 0.03, turn: [-5, 0, 0], at: [0, 0.13, 0.385], copies: 12, spin: [0, 30, 0], color: "#2fa5fa", color_to: "#7fd8ff", gloss: 0.5, glow: 0.15}
    - {shape: box, size: [0.205, 0.16, 0.09], round: 0.03, turn: [-22, 15, 0], at: [0.09, 0.3, 0.335], copies: 11, spin: [0, 32.73, 0], color: "#58bfff", color_to: "#a8e8ff", gloss: 0.5, glow: 0.15}
    - {shape: box, size: [0.2, 0.16, 0.09], round: 0.03, turn: [-44, 0, 0], at: [0, 0.455, 0.255], copies: 8, spin: [0, 45, 0], color: "#7fd4ff", color_to: "#d8f5ff", gloss: 0.5, glow: 0.15}
    - {size: [0.38, 0.16, 0.38], at: [0, 0.56, 0], color: "#a8e4ff", color_to: "#ffffff", glow: 0.2}
  _igloo_porch:
    - {shape: box, size: [0.135, 0.085, 0.26], round: 0.025, turn: [0, 0, 72], at: [-0.162, 0.053, 0], copies: 5, spin: [0, 0, -36], color: "#d8f5ff", gloss: 0.5, glow: 0.2}
    - {shape: box, size: [0.085, 0.12, 0.26], round: 0.025, at: [0.175, -0.07, 0], mirror: true, color: "#a8e4ff", glow: 0.2}
    - {shape: box, size: [0.3, 0.3, 0.22], round: 0.1, color: "#0a1c66"}
