models:
  lightning_jar:
    - {shape: lathe, curved: true, points: [[0.3, 0.02], [0.39, 0.14], [0.39, 0.6], [0.28, 0.76]], sides: 20, color: "#3a22a8", color_to: "#5a6ff5", gloss: 1, glow: 0.3}
    - {shape: ring, size: 0.76, thickness: 0.11, at: [0, 0.05, 0], sides: 20, color: "#ff8a14", gloss: 0.7}
    - {shape: cylinder, size: [0.64, 0.12, 0.64], at: [0, 0.81, 0], sides: 20, color: "#ff7a0f", color_to: "#ffc21a", gloss: 0.7}
    - {shape: box, size: [0.04, 0.11, 0.03], at: [0, 0.805, 0.32], copies: 18, spin: [0, 20, 0], color: "#e5600a"}  # lid ribs
    - {size: 0.2, at: [0, 0.94, 0], color: "#fff04d", gloss: 0.8, glow: 0.8}
    - {use: _energy_edged_bolt, size: [0.68, 0.6, 0.6], at: [0, 0.42, 0.42]}
    - {use: _energy_edged_bolt, size: 0.28, turn: [-20, 0, -30], at: [0.35, 1.02, 0], mirror: true}
    - {use: _sparkle, size: 0.15, at: [-0.26, 0.3, 0.36], copies: 2, step: [0.53, 0.04, 0]}
  _energy_edged_bolt:
    - {use: _energy_bolt}
    - {use: _energy_bolt, size: [1.2, 1.14, 0.6], at: [0, -0.02, -0.02], color: "#f5560a"}
