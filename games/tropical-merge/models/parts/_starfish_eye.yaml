models:
  _starfish_eye:
    - {size: [0.9, 1.1, 0.5], color: "#26163a", gloss: 0.6}
    - {size: 0.38, at: [-0.14, 0.22, 0.18], sides: 8, color: "#ffffff", glow: 1}
