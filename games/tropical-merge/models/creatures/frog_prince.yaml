models:
  frog_prince:
    - {use: _frog_pad}
    - {shape: lathe, curved: true, points: [[0.44, 0.06], [0.39, 0.25], [0.27, 0.5]], size: [1.05, 1, 0.6], at: [0, 0, -0.12], color: "#7a1fc4", color_to: "#b03df0"}  # cloak
    - {use: _frog_skin, size: 1.12, at: [0, 0.06, 0.04], color: "#22c47a"}
    - {use: _frog_marks, size: 1.12, at: [0, 0.06, 0.04]}
    - {size: 0.13, at: [0, 0.42, 0.23], copies: 12, spin: [0, 30, 0], sides: 8, color: "#ffffff", glow: 0.4}  # ermine
    - {use: _gem, size: 0.13, turn: [-20, 0, 0], at: [0, 0.38, 0.31]}
    - {use: _critter_eyeball, size: 0.2, turn: [-28, 0, 0], at: [-0.19, 0.785, 0.19], copies: 2, step: [0.38, 0, 0]}
    - {use: _critter_crown, size: [0.34, 0.38, 0.34], turn: [-12, 0, -6], at: [0, 0.82, 0.02]}
    - {use: _nature_pink, size: 0.22, turn: [-45, 0, 0], at: [-0.35, 0.12, 0.3]}
