models:
  _songbird_skin:  # Faces left, about one unit long.
    - {size: [0.75, 0.62, 0.6], at: [0.05, 0.31, 0], glow: 0.25}
    - {size: 0.54, at: [-0.14, 0.68, 0.04], glow: 0.25}
    - {size: [0.5, 0.18, 0.26], turn: [0, 0, 38], at: [0.47, 0.52, 0], sides: 8, glow: 0.25}  # tail
    - {size: [0.46, 0.3, 0.16], turn: [0, 0, 12], at: [0.14, 0.36, 0.27], sides: 10}  # wing
