models:
  beach_ball:
    - {use: _ball, size: 0.72, turn: [28, 0, -14], at: [0, 0.36, 0]}
  _ball:  # Each ball is a little off centre, so it shows as one panel.
    - {sides: 30, at: [0, 0, 0.024], color: "#f5303f", gloss: 0.7}
    - {sides: 30, at: [0.0208, 0, -0.012], color: "#1f8fff", gloss: 0.7}
    - {sides: 30, at: [-0.0208, 0, -0.012], color: "#ffc714", gloss: 0.7}
    - {sides: 30, at: [0.0208, 0, 0.012], color: "#ffffff", gloss: 0.7, glow: 0.35}
    - {sides: 30, at: [-0.0208, 0, 0.012], color: "#22c45e", gloss: 0.7}
    - {sides: 30, at: [0, 0, -0.024], color: "#ff7a1a", gloss: 0.7}
    - {size: [0.26, 0.07, 0.26], at: [0, 0.485, 0], color: "#ffffff"}
