models:
  cactus:
    - {size: [0.56, 0.1, 0.44], at: [0, 0.02, 0], color: "#c98f48", color_to: "#e8b868"}
    - {use: _cactus_limb, size: [1, 1.12, 1]}
    - {shape: tube, curved: true, points: [[-0.05, 0.42, 0], [-0.24, 0.43, 0], [-0.32, 0.55, 0], [-0.32, 0.78, 0]], thickness: 0.18, sides: 8, smooth: false, color: "#1f8f4a", color_to: "#52c455"}
    - {shape: tube, curved: true, points: [[0.05, 0.58, 0], [0.24, 0.59, 0], [0.31, 0.7, 0], [0.31, 0.9, 0]], thickness: 0.18, sides: 8, smooth: false, color: "#1f8f4a", color_to: "#52c455"}
    - {size: 0.18, at: [-0.32, 0.78, 0], copies: 2, step: [0.63, 0.12, 0], color: "#52c455"}
    - {shape: cone, size: [0.022, 0.08, 0.022], turn: [60, 45, 0], at: [0.11, 0.24, 0.11], copies: 8, spin: [0, -90, 0], step: [0, 0.1, 0], sides: 4, mirror: true, color: "#fff6c4", glow: 0.5}  # spines
    - {use: _nature_pink, size: 0.19, turn: [-50, 0, 0], at: [0.03, 1.15, 0.05]}
  _cactus_limb:  # Ribbed, one unit high.
    - {shape: lathe, curved: true, points: [[0.06, 0], [0.07, 0.5], [0.068, 0.88], [0.04, 0.97], [0, 1]], at: [0, 0, 0.075], copies: 8, spin: [0, 45, 0], sides: 8, color: "#177f48", color_to: "#5fcf58"}
    - {size: [0.2, 0.14, 0.2], at: [0, 0.95, 0], color: "#5fcf58"}
