models:
  birdhouse:
    - {size: [0.56, 0.12, 0.46], at: [0, 0.03, 0.03], color: "#22a53a", color_to: "#74df40"}
    - {shape: box, size: [0.13, 0.34, 0.13], at: [0, 0.17, 0], color: "#85451b"}
    - {use: _birdhouse_box, turn: [0, -18, 0], at: [0, 0.06, 0]}
    - {use: _songbird_skin, size: 0.28, at: [0.29, 0.33, 0.3], color: "#ffd21f"}
    - {use: _songbird_face, size: 0.28, at: [0.29, 0.33, 0.3]}
    - {use: _nature_pink, size: 0.17, turn: [-35, 0, 0], at: [-0.2, 0.1, 0.2]}
  _birdhouse_box:
    - {shape: slab, points: [[-0.21, 0.26], [0.21, 0.26], [0.28, 0.66], [0, 0.92], [-0.28, 0.66]], thickness: 0.38, round: 0, color: "#12b0c4", color_to: "#4ae4e0", glow: 0.15}
    - {shape: box, size: [0.53, 0.07, 0.48], round: 0.03, turn: [0, 0, -42], at: [0.18, 0.79, 0], mirror: true, color: "#e02a2e", color_to: "#ff5240", gloss: 0.4}
    - {shape: box, size: [0.6, 0.06, 0.52], at: [0, 0.25, 0.03], color: "#c4762e"}
    - {size: [0.22, 0.22, 0.03], at: [0, 0.57, 0.195], color: "#2a1420"}
    - {shape: ring, size: 0.28, thickness: 0.16, turn: [90, 0, 0], at: [0, 0.57, 0.2], color: "#fff6e0", glow: 0.4}
    - {shape: cylinder, size: [0.05, 0.16, 0.05], turn: [90, 0, 0], at: [0, 0.38, 0.26], sides: 8, color: "#ffc61f"}  # perch
