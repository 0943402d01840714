models:
  shell_crown:
    - {shape: lathe, points: [[0.37, 0.03], [0.41, 0.3]], sides: 20, color: "#e8920c", color_to: "#ffd52e", gloss: 0.7}
    - {size: [0.74, 0.5, 0.74], at: [0, 0.3, 0], color: "#0a4f9c", color_to: "#128fd0"}  # cap
    - {shape: ring, size: 0.88, thickness: 0.12, at: [0, 0.055, 0], sides: 20, color: "#ffbf1a", gloss: 0.8}
    - {shape: ring, size: 0.9, thickness: 0.08, at: [0, 0.3, 0], sides: 20, color: "#ffd52e", gloss: 0.8}
    - {size: 0.105, at: [0, 0.18, 0.4], copies: 14, spin: [0, 25.71, 0], sides: 10, color: "#ffffff", gloss: 1, glow: 0.2}
    - {shape: cone, size: [0.25, 0.42, 0.14], turn: [12, 60, 0], at: [0.36, 0.5, 0.208], copies: 5, spin: [0, 60, 0], color: "#f5a70f", color_to: "#ffe34d", gloss: 0.7}  # points
    - {size: 0.14, at: [0.4, 0.72, 0.23], copies: 5, spin: [0, 60, 0], sides: 12, color: "#e6d5ff", color_to: "#ffffff", gloss: 1}
    - {use: _nature_scallop, size: [0.7, 0.92, 0.8], turn: [-4, 0, 0], at: [0, 0.27, 0.44]}
    - {size: [0.2, 0.22, 0.12], at: [0, 0.23, 0.48], sides: 8, smooth: false, color: "#19e0d0", gloss: 0.9, glow: 0.3}  # gem
