models:
  crystal_outcrop:
    - {size: [0.76, 0.32, 0.58], at: [0, 0.08, 0], sides: 7, smooth: false, color: "#3d3a5c", color_to: "#76729c"}
    - {use: _crystal_outcrop_prism, size: 1.12, turn: [0, 12, -4], at: [0, 0.08, -0.06]}
    - {use: _crystal_outcrop_prism, size: 0.78, turn: [0, 10, 25], at: [-0.1, 0.08, 0]}
    - {use: _crystal_outcrop_prism, size: 0.7, turn: [0, -10, -30], at: [0.12, 0.08, 0.02]}
    - {use: _crystal_outcrop_prism, size: [0.55, 0.4, 0.55], turn: [18, 0, 14], at: [-0.06, 0.1, 0.16], color: "#4fe0f0"}
    - {use: _crystal_outcrop_prism, size: [0.45, 0.28, 0.45], turn: [20, 0, -32], at: [0.12, 0.08, 0.2], color: "#4fe0f0"}
    - {use: _sparkle, size: 0.2, at: [-0.08, 0.98, 0.16]}
  _crystal_outcrop_prism:
    - {shape: lathe, points: [[0.11, 0], [0.17, 0.76], [0, 1]], sides: 6, smooth: false, color: "#5f22c4", color_to: "#f59cff", gloss: 0.9, glow: 0.35}
