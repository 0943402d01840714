models:
  silver_chest:
    - {use: _silver_chest_body, size: [1.02, 1.14, 1.02], turn: [0, -24, 0]}
    - {use: _sparkle, size: 0.24, at: [-0.3, 0.74, 0.14]}
  _silver_chest_body:
    - {use: _chest_shell, color: "#5f86c4"}
    - {use: _chest_bands, size: [1, 1, 1.01], color: "#e6f0ff"}
    - {shape: cylinder, size: [0.47, 0.12, 0.51], turn: [0, 0, 90], at: [0, 0.39, 0], sides: 16, color: "#e6f0ff", gloss: 0.8}
    - {size: 0.14, at: [0.34, 0.05, 0.23], copies: 2, step: [0, 0, -0.46], mirror: true, color: "#c4d4ec", gloss: 0.9}
    - {shape: slab, points: [[-0.13, 0.12], [0.13, 0.12], [0.13, -0.06], [0, -0.17], [-0.13, -0.06]], thickness: 0.05, at: [0, 0.33, 0.27], color: "#b4c6e3", color_to: "#ffffff", gloss: 0.8, glow: 0.3}
    - {use: _gem, size: 0.17, at: [0, 0.33, 0.32], color: "#128ff5"}
