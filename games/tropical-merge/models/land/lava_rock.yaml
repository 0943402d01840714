models:
  lava_rock:
    - {use: _lava_rock_lump, size: [0.86, 0.78, 0.76], turn: [0, 10, 10], at: [-0.02, 0.24, -0.04]}
    - {size: [0.3, 0.26, 0.28], turn: [20, 50, 0], at: [0.32, 0.08, 0.24], sides: 6, smooth: false, color: "#17141c", color_to: "#48414f"}
    - {size: [0.22, 0.18, 0.2], turn: [0, 10, 20], at: [-0.3, 0.06, 0.3], sides: 5, smooth: false, color: "#17141c", color_to: "#48414f"}
  _lava_rock_plate:  # A piece of crust on a ball one unit wide.
    - {shape: lathe, points: [[0.2, 0.36], [0.228, 0.44], [0.16, 0.51], [0, 0.55]], sides: 6, smooth: false, color: "#37313f", gloss: 0.1}
  _lava_rock_lump:
    - {size: 0.95, color: "#d4200a", color_to: "#ff6f12", glow: 0.9}
    - {use: _lava_rock_plate, size: [1.1, 1, 1.1]}
    - {use: _lava_rock_plate, size: [1.05, 1, 1.05], turn: [60, 10, 0], copies: 5, spin: [0, 72, 0]}
    - {use: _lava_rock_plate, size: [1.1, 1, 1.1], turn: [110, 46, 0], copies: 5, spin: [0, 72, 0]}
