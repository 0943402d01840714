models:
  lily_pond:
    - {shape: cylinder, size: [0.9, 0.04, 0.76], sides: 20, at: [0, 0.02, 0], color: "#22b0e8", gloss: 0.8, glow: 0.25}
    - {use: _lily_pond_rim, size: [1, 1, 0.85]}
    - {use: _lily_pond_pad, size: 0.27, turn: [0, 40, 0], at: [0.17, 0.05, 0.14]}
    - {use: _lily_pond_pad, size: 0.19, turn: [0, -60, 0], at: [0.18, 0.05, -0.15]}
    - {use: _lily_pond_pad, size: 0.36, turn: [0, -10, 0], at: [-0.14, 0.05, 0.02]}
    - {use: _lily_pond_flower, at: [-0.14, 0.06, 0]}
    - {use: _island_tuft, size: 0.8, at: [0.3, 0, -0.3]}
  _lily_pond_pad:
    - {shape: slab, points: [[0, 0], [0.17, -0.47], [0.4, -0.3], [0.5, 0], [0.4, 0.3], [0.16, 0.47], [-0.16, 0.47], [-0.4, 0.3], [-0.5, 0], [-0.4, -0.3], [-0.17, -0.47]], thickness: 0.06, round: 0.02, turn: [-90, 0, 0], color: "#58cc3a"}
  _lily_pond_rim:
    - {size: [0.21, 0.11, 0.13], at: [0, 0.035, 0.45], copies: 8, spin: [0, 45, 0], sides: 8, color: "#69738a", color_to: "#bcc4cf"}
    - {size: [0.15, 0.08, 0.12], turn: [0, 22, 0], at: [0.172, 0.03, 0.416], copies: 8, spin: [0, 45, 0], sides: 8, color: "#5a6378", color_to: "#98a2b4"}
  _lily_pond_flower:
    - {size: [0.08, 0.18, 0.04], turn: [58, 0, 0], at: [0, 0.05, 0.08], copies: 8, spin: [0, 45, 0], sides: 8, color: "#ff4f9e", color_to: "#ffb8dc", glow: 0.2}
    - {size: [0.07, 0.16, 0.04], turn: [25, 0, 0], at: [0, 0.09, 0.05], copies: 5, spin: [0, 72, 0], sides: 8, color: "#ff7ab8", color_to: "#ffffff", glow: 0.2}
    - {size: 0.07, at: [0, 0.13, 0], sides: 8, color: "#ffe23d"}
