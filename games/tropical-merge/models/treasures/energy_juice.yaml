models:
  energy_juice:
    - {shape: lathe, points: [[0.2, 0], [0.22, 0.03], [0.29, 0.68]], sides: 20, color: "#f5430a", color_to: "#ff9c14", gloss: 0.8, glow: 0.3}
    - {shape: ring, size: 0.62, thickness: 0.1, at: [0, 0.68, 0], sides: 20, color: "#ffffff", gloss: 0.8, glow: 0.3}
    - {shape: ring, size: 0.48, thickness: 0.12, at: [0, 0.03, 0], sides: 20, color: "#ffffff", gloss: 0.8, glow: 0.3}
    - {size: [0.54, 0.08, 0.54], at: [0, 0.68, 0], color: "#ffe01f", glow: 0.5}
    - {use: _energy_bolt, size: 0.5, turn: [6, 0, 0], at: [0, 0.36, 0.255]}
    - {shape: tube, points: [[0.04, 0.66, 0], [0.12, 0.94, -0.03], [0.16, 0.99, -0.03], [0.36, 1.02, -0.03]], thickness: 0.07, sides: 8, color: "#2a7fe6", gloss: 0.6}  # straw
    - {use: _energy_berry, size: 0.24, at: [-0.27, 0.76, 0.06]}
    - {use: _nature_leaf, size: 0.2, turn: [-20, 0, 35], at: [-0.28, 0.86, 0.03]}
