models:
  _flower:
    - {shape: ball, size: [0.42, 0.5, 0.16], at: [0, 0.27, 0], copies: 5, spin: [0, 0, 72], sides: 8, color: "#ffffff"}
