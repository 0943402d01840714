models:
  starfish:
    - {size: [0.66, 0.26, 0.46], at: [0, 0.08, -0.05], color: "#127f9a", color_to: "#45cfd0"}
    - {use: _starfish_body, size: 0.97, turn: [-30, 0, -8], at: [0, 0.43, 0.08]}
  _starfish_body:
    - {shape: lathe, curved: true, points: [[0.2, 0], [0.165, 0.2], [0.095, 0.38], [0.055, 0.47], [0, 0.5]], size: [1, 1, 0.6], copies: 5, spin: [0, 0, 72], color: "#ff6f17", gloss: 0.4, glow: 0.15}
    - {size: [0.46, 0.46, 0.3], sides: 20, color: "#ff7a1c", gloss: 0.4, glow: 0.15}
    - {size: 0.065, at: [0, 0.29, 0.075], copies: 5, spin: [0, 0, 72], sides: 8, color: "#ffeeb0"}
    - {size: 0.05, at: [0, 0.39, 0.05], copies: 5, spin: [0, 0, 72], sides: 8, color: "#ffeeb0"}
    - {use: _eye, size: 0.15, at: [-0.085, 0.05, 0.135], copies: 2, step: [0.17, 0, 0]}
    - {shape: tube, curved: true, points: [[-0.07, -0.06, 0.14], [0, -0.105, 0.14], [0.07, -0.06, 0.14]], thickness: 0.03, sides: 6, color: "#7a1414"}
