models:
  snowball_pile:
    - {shape: cylinder, size: [0.92, 0.07, 0.84], taper: 0.94, at: [0, 0.035, 0], sides: 9, smooth: false, color: "#0c48c0", color_to: "#1a7cf0", gloss: 0.7}
    - {use: _snowball_pile_ball, at: [-0.28, 0.2, 0.14], copies: 3, step: [0.28, 0, 0]}
    - {use: _snowball_pile_ball, at: [-0.14, 0.2, -0.12], mirror: true}
    - {use: _snowball_pile_ball, at: [-0.14, 0.43, 0.06], mirror: true}
    - {use: _snowball_pile_ball, at: [0, 0.42, -0.17]}
    - {use: _snowball_pile_ball, at: [0, 0.66, 0]}
    - {use: _sparkle, size: 0.2, at: [0.25, 0.7, 0.1]}
  _snowball_pile_ball:
    - {size: 0.29, color: "#0c70f5", color_to: "#dcf6ff", glow: 0.4}
