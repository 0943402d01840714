models:
  _penguin_head:
    - {sides: 20, color: "#222a52", color_to: "#3d4a85", gloss: 0.4}
    - {size: [0.62, 0.8, 0.6], turn: [0, 25, 0], at: [0.14, -0.02, 0.19], mirror: true, sides: 18, color: "#ffffff", glow: 0.5}
    - {use: _critter_face, size: [0.94, 0.94, 1.08]}
    - {shape: cone, size: [0.25, 0.28, 0.17], turn: [105, 0, 0], at: [0, -0.14, 0.58], sides: 10, color: "#ff8a14", color_to: "#ffb524", gloss: 0.5, glow: 0.3}
