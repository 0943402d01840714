models:
  _window:
    - {shape: box, size: [1, 1, 0.2], at: [0, 0, 0], round: 0.08, color: "#fffaf0"}
    - {shape: box, size: [0.74, 0.74, 0.26], at: [0, 0, 0], color: "#1f78c8", color_to: "#7fe0ff", gloss: 0.6}
    - {shape: box, size: [0.1, 0.8, 0.3], at: [0, 0, 0], color: "#fffaf0"}
    - {shape: box, size: [0.8, 0.1, 0.3], at: [0, 0, 0], color: "#fffaf0"}
