models:
  tide_mark:
    pitch: 45
    shadow: false
    parts:
      - {shape: cylinder, size: [0.92, 0.02, 0.92], sides: 24, at: [0, 0.01, 0], color: "#1fc0c8", gloss: 0.6, glow: 0.2}
      - {size: [0.5, 0.02, 0.36], at: [-0.06, 0.02, 0.04], copies: 2, step: [0.14, 0, -0.12], color: "#14a8c4", gloss: 0.6, glow: 0.2}
      - {shape: tube, curved: true, points: [[-0.32, 0.03, 0.36], [-0.17, 0.03, 0.47], [0, 0.03, 0.44], [0.15, 0.03, 0.48], [0.26, 0.03, 0.42]], thickness: [0.04, 0.08, 0.05], sides: 6, copies: 5, spin: [0, 72, 0], color: "#f0ffff", glow: 0.5}  # foam
      - {size: [0.13, 0.07, 0.13], at: [0.13, 0.035, 0.43], copies: 6, spin: [0, 53, 0], sides: 8, color: "#ffffff", glow: 0.5}
      - {size: 0.05, at: [0.06, 0.025, 0.35], copies: 5, spin: [0, 67, 0], sides: 6, color: "#ffffff", glow: 0.8}
      - {shape: tube, curved: true, points: [[-0.24, 0.03, -0.1], [-0.16, 0.03, -0.14], [-0.08, 0.03, -0.1], [0, 0.03, -0.14]], thickness: 0.028, sides: 5, copies: 2, step: [0.22, 0, 0.24], color: "#b8faf5", glow: 0.6}  # ripples
