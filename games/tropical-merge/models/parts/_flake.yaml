models:
  _flake:
    - {shape: box, size: [0.095, 0.38, 0.06], round: 0.03, at: [0, 0.19, 0], copies: 6, spin: [0, 0, 60], color: "#38b8ff", color_to: "#1a8cf5", gloss: 0.6, glow: 0.2}
    - {shape: box, size: [0.075, 0.16, 0.055], round: 0.03, turn: [0, 0, -55], at: [0.055, 0.255, 0], copies: 6, spin: [0, 0, 60], mirror: true, color: "#2aa5fa", gloss: 0.6, glow: 0.2}
    - {shape: box, size: [0.028, 0.33, 0.03], at: [0, 0.18, 0.025], copies: 6, spin: [0, 0, 60], color: "#e8fbff", glow: 0.6}
    - {shape: cylinder, size: [0.2, 0.09, 0.2], sides: 6, turn: [90, 0, 0], color: "#d2f5ff", glow: 0.4}
