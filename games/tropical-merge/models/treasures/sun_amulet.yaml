models:
  sun_amulet:
    - {use: _sun, size: 0.94, turn: [-28, -8, 0], at: [0, 0.46, 0.08]}
    - {use: _sparkle, size: 0.24, at: [-0.3, 0.68, 0.2], copies: 2, step: [0.62, -0.38, 0.15]}
  _sun:
    - {shape: slab, points: [[-0.12, 0.3], [0.12, 0.3], [0, 0.57]], thickness: 0.03, round: 0.03, copies: 8, spin: [0, 0, 45], color: "#ffc714", color_to: "#ff8a00", gloss: 0.6, glow: 0.2}
    - {shape: slab, points: [[-0.1, 0.28], [0.1, 0.28], [0, 0.5]], thickness: 0.02, turn: [0, 0, 22.5], at: [0, 0, -0.02], copies: 8, spin: [0, 0, 45], color: "#f23a16", glow: 0.3}
    - {shape: ring, size: 0.7, thickness: 0.2, sides: 28, turn: [90, 0, 0], color: "#ffc21a", gloss: 0.9}
    - {size: [0.46, 0.46, 0.28], sides: 20, at: [0, 0, 0.03], color: "#e8102e", color_to: "#ff8a1f", gloss: 1, glow: 0.45}
    - {size: 0.08, at: [0, 0.285, 0.07], copies: 8, spin: [0, 0, 45], color: "#12c9e0", gloss: 0.8, glow: 0.3}
    - {shape: tube, curved: true, points: [[0, 0.4, -0.04], [0.23, 0.54, -0.04], [0.23, 0.68, -0.04], [0, 0.73, -0.04], [-0.23, 0.68, -0.04], [-0.23, 0.54, -0.04], [0, 0.4, -0.04]], thickness: 0.065, sides: 8, color: "#c4182f"}  # cord
