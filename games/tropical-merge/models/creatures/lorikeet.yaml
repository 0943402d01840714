models:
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
  _lorikeet_head:
    - {sides: 20, color: "#6a4af0", color_to: "#2a8cff", gloss: 0.3, glow: 0.15}
    - {use: _critter_face}
    - {use: _parrot_beak, color: "#ff4a26"}
