models:
  weavers_hut:
    - {use: _weavers_hut, turn: [0, -45, 0]}
  _weavers_hut_loom:
    - {use: _weavers_hut_frame}
    - {shape: box, size: [0.3, 0.24, 0.03], at: [0, 0.21, 0.02], round: 0.01, color: "#f03c8c", glow: 0.25}
    - {shape: box, size: [0.3, 0.03, 0.036], at: [0, 0.13, 0.02], copies: 2, step: [0, 0.16, 0], round: 0.005, color: "#19d0d4", glow: 0.3}
    - {shape: box, size: [0.06, 0.06, 0.04], at: [-0.095, 0.21, 0.02], turn: [0, 0, 45], copies: 3, step: [0.095, 0, 0], round: 0.005, color: "#ffd230", glow: 0.4}
    - {shape: box, size: [0.3, 0.02, 0.17], at: [0, 0.06, 0.1], turn: [22, 0, 0], round: 0.008, color: "#f03c8c"}
    - {shape: box, size: [0.3, 0.026, 0.03], at: [0, 0.068, 0.08], turn: [22, 0, 0], copies: 2, step: [0, -0.026, 0.065], round: 0.005, color: "#ffd230"}
  _weavers_hut_roof:
    - {shape: cone, size: [0.8, 0.5, 0.8], at: [0, 0.25, 0], color: "#2f8f45", color_to: "#8fd83c", gloss: 0}
    - {shape: ball, size: [0.15, 0.3, 0.06], at: [0, 0.06, 0.36], turn: [-40, 0, 0], copies: 18, spin: [0, 20, 0], sides: 8, color: "#1f8045", color_to: "#58b83c", gloss: 0}
    - {shape: ball, size: [0.13, 0.27, 0.06], at: [0, 0.23, 0.24], turn: [-42, 0, 0], copies: 12, spin: [0, 30, 0], sides: 8, color: "#48ac3c", color_to: "#9ade48", gloss: 0}
    - {shape: ring, size: 0.17, at: [0, 0.44, 0], thickness: 0.3, color: "#f03c8c"}
    - {shape: ball, size: [0.05, 0.2, 0.05], at: [0.04, 0.54, 0], turn: [0, 0, -22], copies: 6, spin: [0, 60, 0], sides: 6, color: "#58b83c", color_to: "#d0e858"}
  _weavers_hut:
    - {use: _island_deck, size: [0.88, 1, 0.84], at: [0, 0.09, 0]}
    - {use: _weavers_hut_walls, at: [-0.11, 0.07, -0.08]}
    - {use: _weavers_hut_roof, at: [-0.11, 0.62, -0.08]}
    - {use: _building_lit_door, size: [0.22, 0.33, 1], at: [-0.11, 0.09, 0.215]}
    - {use: _building_porthole, size: 0.15, at: [0.1, 0.35, 0.16], turn: [0, 42, 0]}
    - {use: _weavers_hut_loom, size: 1.05, at: [0.37, 0.08, -0.06], turn: [0, 68, 0]}
    - {use: _weavers_hut_yarn, size: 0.17, at: [0.3, 0.17, 0.32], turn: [0, 45, 0], color: "#9a55f0"}
    - {use: _weavers_hut_yarn, size: 0.13, at: [0.14, 0.15, 0.36], turn: [0, 30, 60], color: "#19c8d4"}
    - {use: _building_reeds, at: [-0.38, 0.06, 0.34]}
