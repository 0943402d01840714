models:
  speckled_egg:
    - {size: [0.26, 0.09, 0.1], turn: [0, 12, 22], at: [0, 0.06, 0.26], copies: 11, spin: [0, 32.7, 0], sides: 8, color: "#7f4017", color_to: "#c4762e"}  # nest
    - {size: [0.26, 0.07, 0.09], turn: [0, -10, -18], at: [0, 0.12, 0.26], copies: 9, spin: [0, 40, 0], sides: 8, color: "#a85a21", color_to: "#e8a548"}
    - {use: _critter_egg, size: 0.62, at: [0, 0.02, 0], color: "#ff8fa8"}
    - {size: [0.11, 0.11, 0.04], turn: [-10, 20, 0], at: [0.078, 0.36, 0.213], copies: 5, spin: [0, 72, 0], sides: 10, color: "#b8143c"}
    - {size: [0.08, 0.08, 0.035], turn: [-28, -14, 0], at: [-0.042, 0.5, 0.166], copies: 4, spin: [0, 90, 0], sides: 10, color: "#fff8ea", glow: 0.4}
    - {size: [0.08, 0.08, 0.035], turn: [0, -14, 0], at: [-0.057, 0.26, 0.228], copies: 6, spin: [0, 60, 0], sides: 10, color: "#fff8ea", glow: 0.4}
    - {size: [0.055, 0.055, 0.03], turn: [-50, 30, 0], at: [0.056, 0.59, 0.097], copies: 3, spin: [0, 120, 0], sides: 8, color: "#b8143c"}
    - {use: _nature_leaf, size: 0.22, turn: [-30, 0, -55], at: [0.19, 0.12, 0.18]}
