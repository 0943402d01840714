models:
  clay_lump:
    - {shape: lathe, points: [[0.21, 0], [0.21, 0.05], [0.08, 0.09], [0.08, 0.22]], color: "#0a6f88", color_to: "#14b0c0", gloss: 0.5}  # potter's wheel
    - {shape: cylinder, size: [0.62, 0.06, 0.62], at: [0, 0.25, 0], sides: 20, color: "#3f5f85", color_to: "#8fb0d0", gloss: 0.5}
    - {shape: ring, size: [0.54, 0.4, 0.54], thickness: 0.04, at: [0, 0.28, 0], sides: 20, color: "#3f5f85"}
    - {shape: lathe, curved: true, points: [[0.22, 0.26], [0.2, 0.35], [0.185, 0.46], [0.12, 0.55], [0.06, 0.53], [0, 0.46]], turn: [0, 0, 4], at: [0.02, 0, 0], color: "#c2461c", color_to: "#f08450", gloss: 0.35}
    - {size: [0.13, 0.03, 0.13], at: [-0.018, 0.525, 0], color: "#8f2c10"}  # thumb hole
    - {size: [0.2, 0.2, 0.2], at: [0.11, 0.34, 0.06], copies: 3, spin: [0, -115, 0], step: [0, 0.03, 0], sides: 10, color: "#c2461c", color_to: "#e06c3a", gloss: 0.35}
    - {size: [0.17, 0.05, 0.13], at: [0.22, 0.02, 0.22], sides: 8, color: "#d45a2c"}  # splashes
    - {size: [0.1, 0.04, 0.09], at: [-0.23, 0.02, 0.2], sides: 8, color: "#d45a2c"}
