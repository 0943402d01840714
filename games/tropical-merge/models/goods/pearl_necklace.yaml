models:
  pearl_necklace:
    - {use: _cushion, size: [0.95, 0.95, 0.88], turn: [22, -12, 0], at: [0, 0.23, 0]}
  _string:
    - {size: 0.135, at: [0, 0, 0.32], copies: 15, spin: [0, 24, 0], sides: 12, color: "#dcd5ff", color_to: "#ffffff", gloss: 1, glow: 0.2}
    - {shape: ring, size: [0.27, 0.27, 0.3], thickness: 0.24, at: [0, 0.06, 0.4], color: "#ffbf1a", gloss: 0.8}
    - {size: [0.19, 0.13, 0.22], at: [0, 0.08, 0.4], sides: 8, smooth: false, color: "#ff2f6d", gloss: 0.9, glow: 0.2}  # pendant
  _cushion:
    - {shape: box, size: [0.88, 0.18, 0.86], round: 0.09, color: "#0a4f9c", color_to: "#1279c4"}
    - {size: 0.12, at: [0.42, 0, 0.41], copies: 4, spin: [0, 90, 0], color: "#ffbf1a", gloss: 0.7}  # tassels
    - {use: _string, size: [1.06, 1, 1], at: [0, 0.14, 0]}
