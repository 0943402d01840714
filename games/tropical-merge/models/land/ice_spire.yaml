models:
  ice_spire:
    - {size: [0.8, 0.16, 0.6], at: [0, 0.03, 0.02], color: "#cfe6fa", color_to: "#ffffff", glow: 0.3}
    - {use: _ice_spire_shard, size: [1.2, 1.38, 1.2], turn: [0, 15, 0], at: [0, 0, -0.04]}
    - {use: _ice_spire_shard, size: 0.86, turn: [0, 0, 10], at: [-0.18, 0, 0.03]}
    - {use: _ice_spire_shard, size: [0.8, 0.68, 0.8], turn: [0, 10, -12], at: [0.2, 0, 0.05]}
    - {use: _ice_spire_shard, size: [0.6, 0.42, 0.6], turn: [10, 0, 0], at: [0, 0, 0.2]}
    - {use: _sparkle, size: 0.2, at: [0.08, 1, 0.1]}
  _ice_spire_shard:
    - {shape: lathe, points: [[0.17, 0], [0.15, 0.35], [0.08, 0.74], [0, 1]], sides: 5, smooth: false, color: "#2a94e8", color_to: "#e2fcff", gloss: 0.9, glow: 0.3}
