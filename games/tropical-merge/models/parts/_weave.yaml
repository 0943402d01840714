models:
  _weave:  # One course of wicker.
    - {size: [0.25, 0.115, 0.11], at: [0, 0, 0.36], copies: 10, spin: [0, 36, 0], sides: 10, color: "#d1852c", color_to: "#ffcb6b", glow: 0.15}
    - {shape: box, size: [0.045, 0.13, 0.05], turn: [12, 18, 0], at: [0.118, 0, 0.362], copies: 10, spin: [0, 36, 0], color: "#a3521b"}  # stakes
