models:
  ice_throne:
    - {use: _ice_throne_chair, turn: [0, -18, 0]}
    - {use: _sparkle, size: 0.2, at: [0.36, 1.02, 0]}
  _ice_throne_chair:
    - {shape: box, size: [0.8, 0.09, 0.7], at: [0, 0.045, 0.03], color: "#2a70d8", color_to: "#7fd0ff", gloss: 0.7}
    - {shape: box, size: [0.54, 0.26, 0.44], at: [0, 0.21, 0], color: "#1f88e8", color_to: "#a8ecff", gloss: 0.8, glow: 0.25}
    - {shape: box, size: [0.42, 0.09, 0.38], at: [0, 0.37, 0.04], round: 0.045, color: "#6a3fd0", color_to: "#a070f5"}
    - {shape: box, size: [0.11, 0.44, 0.44], at: [0.28, 0.3, 0.02], mirror: true, color: "#1f88e8", color_to: "#a8ecff", gloss: 0.8, glow: 0.25}
    - {size: 0.16, at: [0.28, 0.57, 0.19], sides: 6, smooth: false, mirror: true, color: "#d2f5ff", gloss: 0.8, glow: 0.3}
    - {use: _ice_throne_shard, size: [1.25, 1, 1], at: [0, 0.25, -0.2]}
    - {use: _ice_throne_shard, size: [1, 0.82, 1], at: [0.12, 0.25, -0.21], turn: [0, 0, -7], mirror: true}
    - {use: _ice_throne_shard, size: [0.9, 0.68, 1], at: [0.22, 0.2, -0.22], turn: [0, 0, -16], mirror: true}
    - {use: _flake, size: 0.4, at: [0, 0.74, -0.1], color: "#ffffff"}
  _ice_throne_shard:
    - {shape: lathe, points: [[0.07, 0], [0.1, 0.76], [0, 1]], sides: 6, smooth: false, color: "#1f88e8", color_to: "#a8ecff", gloss: 0.8, glow: 0.25}
