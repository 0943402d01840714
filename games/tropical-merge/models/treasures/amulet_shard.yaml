models:
  amulet_shard:
    - {use: _half_jade, size: 0.85, turn: [-28, 0, 14], at: [0.06, 0.34, 0.03]}
    - {use: _sparkle, size: 0.2, at: [-0.06, 0.46, 0.2]}
  _half_jade:  # The left half of the jade amulet, snapped along a zigzag.
    - {shape: slab, points: [[0.06, 0.33], [-0.16, 0.29], [-0.31, 0.12], [-0.31, -0.12], [-0.16, -0.29], [0.14, -0.33], [0.02, -0.16], [0.22, -0.04], [0.02, 0.08], [0.2, 0.2]], thickness: 0.1, round: 0.04, smooth: false, color: "#00a566", color_to: "#2ef5a8", gloss: 0.7, glow: 0.3}
    - {shape: tube, curved: true, points: [[0.04, 0.36, 0], [-0.24, 0.27, 0], [-0.36, 0, 0], [-0.24, -0.27, 0], [0.1, -0.35, 0]], thickness: 0.16, sides: 10, color: "#f59f00", color_to: "#ffc714", gloss: 0.8}
    - {size: 0.13, at: [-0.45, 0, 0.02], color: "#10c878", gloss: 0.8, glow: 0.3}
    - {shape: ring, size: 0.22, thickness: 0.26, turn: [90, 0, 0], at: [-0.04, 0.5, 0], color: "#ffc714", gloss: 0.7}  # eyelet
