models:
  gravel_sack:
    - {use: _producer_base}
    - {shape: box, size: [0.48, 0.42, 0.38], round: 0.16, at: [-0.03, 0.28, 0], color: "#96571f", color_to: "#d99c4d"}
    - {shape: cone, size: [0.18, 0.2, 0.18], turn: [0, 0, -105], at: [0.2, 0.14, 0.08], color: "#a8682a"}  # corners
    - {shape: cone, size: [0.18, 0.2, 0.18], turn: [0, 0, 105], at: [-0.27, 0.14, 0.08], color: "#a8682a"}
    - {shape: lathe, points: [[0.16, 0.46], [0.16, 0.52], [0.25, 0.63]], at: [-0.03, 0, 0], sides: 9, smooth: false, color: "#b87a33", color_to: "#e6b05f"}
    - {shape: ring, size: 0.4, thickness: 0.14, at: [-0.03, 0.48, 0], color: "#e5352b"}
    - {use: _ribbon, size: 0.45, at: [0.03, 0.46, 0.2], color: "#e5352b"}
    - {use: _quarry_heap, size: 0.38, at: [-0.03, 0.66, 0]}
    - {shape: box, size: [0.13, 0.12, 0.03], turn: [0, -10, 12], at: [-0.1, 0.27, 0.18], color: "#6b3a16"}  # patch
    - {use: _quarry_heap, size: 0.3, at: [0.19, 0.13, 0.24]}
