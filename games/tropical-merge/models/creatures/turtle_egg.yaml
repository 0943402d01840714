models:
  turtle_egg:
    - {size: [0.66, 0.16, 0.58], at: [0, 0.05, 0], color: "#b8702c", color_to: "#dd9a42"}  # sand
    - {size: [0.2, 0.11, 0.13], at: [0, 0.08, 0.24], copies: 9, spin: [0, 40, 0], sides: 8, color: "#c47c30", color_to: "#e8ab52"}
    - {use: _turtle_ball, size: 0.47, at: [0, 0.29, 0]}
    - {use: _nature_tuft, size: 0.28, at: [-0.19, 0.08, -0.12]}
    - {use: _star, size: 0.23, turn: [-45, 0, 15], at: [0.19, 0.16, 0.24], color: "#ff4f6e"}
  _turtle_ball:
    - {sides: 20, color: "#fff3dc", color_to: "#ffffff", gloss: 0.5, glow: 0.25}
    - {size: [0.3, 0.3, 0.1], turn: [-20, -30, 0], at: [-0.215, 0.16, 0.372], copies: 4, spin: [0, 85, 0], sides: 10, color: "#2fcf9a"}
    - {size: [0.24, 0.24, 0.08], turn: [-64, 20, 0], at: [0.07, 0.42, 0.19], copies: 2, spin: [0, 190, 0], sides: 10, color: "#2fcf9a"}
    - {size: [0.18, 0.18, 0.07], turn: [6, 10, 0], at: [0.08, -0.05, 0.465], sides: 10, color: "#2fcf9a"}
