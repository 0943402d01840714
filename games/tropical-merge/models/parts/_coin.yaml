models:
  _coin:  # One unit wide, lying flat.
    - {shape: cylinder, size: [0.96, 0.17, 0.96], sides: 24, color: "#d97a00", color_to: "#f59f00"}
    - {shape: ring, thickness: 0.13, sides: 24, at: [0, 0.07, 0], color: "#ffc714", gloss: 0.8}
    - {use: _star, size: [0.62, 0.62, 0.4], turn: [-90, 0, 0], at: [0, 0.1, 0]}
