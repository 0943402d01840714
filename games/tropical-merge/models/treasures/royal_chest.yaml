models:
  royal_chest:
    - {use: _royal_chest_body, size: [1.06, 1.22, 1.1], turn: [0, -20, 0], at: [0, 0.05, 0]}
    - {use: _royal_chest_crown, at: [0, 0.77, 0]}
    - {use: _sparkle, size: 0.24, at: [0.36, 0.86, 0.14]}
  _royal_chest_body:
    - {use: _chest_shell, color: "#8a2bdc"}
    - {use: _chest_bands, color: "#ffc21a"}
    - {size: 0.16, at: [0.34, 0.03, 0.23], copies: 2, step: [0, 0, -0.46], mirror: true, color: "#ffb310", gloss: 0.9}
    - {shape: slab, points: [[-0.14, 0.11], [0, 0.16], [0.14, 0.11], [0.14, -0.06], [0, -0.18], [-0.14, -0.06]], thickness: 0.05, at: [0, 0.32, 0.27], color: "#ffb310", color_to: "#ffe04d", gloss: 0.8}
    - {use: _gem, size: 0.19, at: [0, 0.32, 0.32]}
    - {use: _gem, size: 0.11, at: [0.27, 0.37, 0.275], mirror: true, color: "#19e0d0"}
  _royal_chest_crown:
    - {shape: cylinder, size: [0.34, 0.12, 0.34], taper: 1.1, at: [0, 0.06, 0], color: "#f5a70f", color_to: "#ffd52e", gloss: 0.8}
    - {size: [0.3, 0.2, 0.3], at: [0, 0.12, 0], color: "#e5233f"}
    - {shape: cone, size: [0.16, 0.2, 0.08], turn: [14, 0, 0], at: [0, 0.2, 0.18], copies: 5, spin: [0, 72, 0], sides: 8, color: "#ffd52e", gloss: 0.8}
    - {size: 0.07, at: [0, 0.3, 0.205], copies: 5, spin: [0, 72, 0], sides: 8, color: "#ffffff", gloss: 1, glow: 0.3}
