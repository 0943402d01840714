models:
  icicle:
    - {use: _icicle_spike, size: [0.85, 0.72, 0.8], turn: [-15, 0, 0], at: [0, 0.7, 0]}
    - {use: _icicle_spike, size: [0.7, 0.52, 0.7], turn: [-15, 0, 0], at: [-0.21, 0.7, 0]}
    - {use: _icicle_spike, size: [0.7, 0.42, 0.7], turn: [-15, 0, 0], at: [0.22, 0.7, 0]}
    - {shape: box, size: [0.72, 0.11, 0.24], round: 0.05, at: [0, 0.69, 0], color: "#1470e0", color_to: "#38b8ff", gloss: 0.7}
    - {size: [0.27, 0.15, 0.25], at: [-0.24, 0.76, 0], copies: 4, step: [0.16, 0, 0], sides: 10, color: "#a8dcff", color_to: "#ffffff", glow: 0.25}  # snow
  _icicle_spike:  # Hangs one unit from the origin.
    - {shape: lathe, points: [[0, -1], [0.07, -0.62], [0.13, -0.3], [0.16, 0]], sides: 6, smooth: false, color: "#0c58e0", color_to: "#4fd4ff", gloss: 0.9, glow: 0.3}
