models:
  _grill_fish:  # One unit long, with its head to the left.
    - {size: [0.78, 0.42, 0.22], at: [-0.11, 0, 0], sides: 18, color: "#ffb545", color_to: "#d1621a", gloss: 0.5, glow: 0.15}
    - {shape: slab, points: [[0.2, 0], [0.48, 0.2], [0.42, 0], [0.48, -0.2]], thickness: 0.04, round: 0.02, color: "#a8481b"}
    - {shape: slab, points: [[-0.2, 0.17], [0, 0.3], [0.12, 0.13]], thickness: 0.03, color: "#a8481b"}
    - {size: [0.05, 0.3, 0.07], turn: [0, 0, -18], at: [-0.16, 0, 0.09], copies: 3, step: [0.12, 0, -0.01], sides: 8, color: "#5c260e"}  # grill marks
    - {use: _eye, size: 0.13, at: [-0.33, 0.04, 0.09]}
