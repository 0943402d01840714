models:
  _post_office_pillar:
    - {shape: cylinder, size: [0.5, 0.8, 0.5], at: [0, 0.4, 0], color: "#d8242e", color_to: "#ff5044", gloss: 0.5}
    - {shape: ball, size: [0.6, 0.36, 0.6], at: [0, 0.82, 0], color: "#ff5044", gloss: 0.5}
    - {shape: cylinder, size: [0.58, 0.12, 0.58], at: [0, 0.06, 0], color: "#2a2f55"}
    - {shape: box, size: [0.32, 0.08, 0.12], at: [0, 0.58, 0.2], color: "#2a2038"}
    - {shape: box, size: [0.22, 0.16, 0.1], at: [0, 0.36, 0.21], color: "#fffaf0", glow: 0.4}
