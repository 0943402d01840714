models:
  _observatory_telescope:
    - {shape: cylinder, size: [0.13, 0.3, 0.13], at: [0, 0.2, 0], color: "#e08a10", color_to: "#ffc020", gloss: 0.8}
    - {shape: cylinder, size: [0.17, 0.2, 0.17], at: [0, 0.44, 0], color: "#fffaf0", gloss: 0.6, glow: 0.2}
    - {shape: cylinder, size: [0.22, 0.12, 0.22], at: [0, 0.58, 0], color: "#f0a018", color_to: "#ffd848", gloss: 0.8, glow: 0.2}
    - {shape: ring, size: 0.2, at: [0, 0.35, 0], thickness: 0.18, color: "#f0483e"}
    - {shape: ball, size: [0.18, 0.06, 0.18], at: [0, 0.64, 0], color: "#58e0ff", gloss: 0.9, glow: 0.6}
