models:
  bandstand_ruin:
    - {use: _bandstand_ruin, turn: [0, -45, 0]}
  _roof_scrap:
    - {shape: slab, points: [[0, 0], [0.16, -0.52], [0.05, -0.46], [-0.02, -0.58], [-0.16, -0.5]], thickness: 0.03, turn: [-42, 0, 0], round: 0.01, copies: 3, spin: [0, 33, 0], color: "#ffffff"}
  _bandstand_ruin:
    - {shape: cylinder, size: [0.94, 0.12, 0.94], at: [0, 0.06, 0], sides: 8, smooth: false, color: "#6f6962", color_to: "#99938a"}
    - {use: _broken_deck, size: [0.6, 1, 0.6], at: [0, 0.17, 0]}
    - {use: _stump, size: [0.06, 0.5, 0.06], at: [-0.36, 0.1, 0.15], turn: [0, 0, 0]}
    - {use: _stump, size: [0.06, 0.6, 0.06], at: [-0.36, 0.1, -0.15], turn: [0, 0, 4]}
    - {use: _stump, size: [0.06, 0.55, 0.06], at: [-0.15, 0.1, -0.36], turn: [0, 0, -6]}
    - {use: _stump, size: [0.06, 0.3, 0.06], at: [0.36, 0.1, -0.15], turn: [0, 0, -12]}
    - {use: _stump, size: [0.06, 0.15, 0.06], at: [0.36, 0.1, 0.15], turn: [0, 0, 0]}
    - {use: _stump, size: [0.06, 0.26, 0.06], at: [-0.15, 0.1, 0.36], turn: [0, 0, 10]}
    - {use: _roof_scrap, at: [-0.14, 0.6, -0.3], turn: [-14, 32, 0], color: "#9a8c98"}
    - {shape: cylinder, size: [0.22, 0.15, 0.22], at: [0.06, 0.27, 0.17], turn: [20, 0, -15], color: "#9a7466"}  # a burst drum
    - {shape: cylinder, size: [0.17, 0.16, 0.17], at: [0.06, 0.272, 0.171], turn: [20, 0, -15], color: "#3d352f"}
    - {shape: box, size: [0.32, 0.035, 0.035], at: [-0.26, 0.27, 0.26], turn: [0, -45, -20], color: "#cfc0a6"}
    - {use: _litter, size: 1.12}
