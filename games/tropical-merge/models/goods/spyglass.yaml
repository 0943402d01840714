models:
  spyglass:
    - {use: _spyglass_body, size: [1.12, 1.04, 1.12], turn: [0, -28, -48], at: [-0.03, 0.47, 0.04]}
  _spyglass_body:  # Upright, with its lens on top.
    - {shape: cylinder, size: [0.14, 0.28, 0.14], at: [0, -0.38, 0], color: "#ffc714", gloss: 0.8}
    - {shape: cylinder, size: [0.21, 0.26, 0.21], at: [0, -0.15, 0], color: "#f5a300", gloss: 0.8}
    - {shape: cylinder, size: [0.27, 0.46, 0.27], taper: 1.2, at: [0, 0.19, 0], color: "#8f1424", color_to: "#d92b3a", gloss: 0.5}
    - {shape: ring, size: 0.2, thickness: 0.35, at: [0, -0.51, 0], color: "#5f3015"}
    - {shape: ring, size: 0.25, thickness: 0.22, at: [0, -0.27, 0], color: "#ffd52b", gloss: 0.8}
    - {shape: ring, size: 0.32, thickness: 0.2, at: [0, -0.03, 0], color: "#ffd52b", gloss: 0.8}
    - {shape: cylinder, size: [0.38, 0.11, 0.38], sides: 20, at: [0, 0.44, 0], color: "#ffc714", gloss: 0.8}
    - {size: [0.3, 0.1, 0.3], at: [0, 0.495, 0], color: "#1fa5f0", color_to: "#b8f6ff", gloss: 0.9, glow: 0.5}
