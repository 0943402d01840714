models:
  fallen_star:
    - {use: _fallen_star_body, turn: [-30, 0, 8], at: [0, 0.53, 0.08]}
    - {use: _sparkle, size: 0.26, at: [0.36, 0.94, 0]}
    - {use: _sparkle, size: 0.2, at: [-0.4, 0.3, 0.32]}
  _fallen_star_shape:
    - {shape: slab, curved: true, points: [[-0.035, 0.48], [0.035, 0.48], [0.16, 0.22], [0.446, 0.182], [0.467, 0.115], [0.259, -0.084], [0.31, -0.368], [0.254, -0.409], [0, -0.272], [-0.254, -0.409], [-0.31, -0.368], [-0.259, -0.084], [-0.467, 0.115], [-0.446, 0.182], [-0.16, 0.22]], thickness: 0.06, round: 0.09, color: "#ffab0f", color_to: "#ffee4a", gloss: 0.7, glow: 0.55}
  _fallen_star_body:
    - {shape: ring, size: [1, 0.6, 1], thickness: 0.06, sides: 28, turn: [90, 0, 0], at: [0, 0, -0.1], color: "#f5237f", glow: 0.55}  # rainbow halo
    - {shape: ring, size: [0.9, 0.6, 0.9], thickness: 0.066, sides: 28, turn: [90, 0, 0], at: [0, 0, -0.1], color: "#ff8a0a", glow: 0.55}
    - {shape: ring, size: [0.8, 0.6, 0.8], thickness: 0.074, sides: 28, turn: [90, 0, 0], at: [0, 0, -0.1], color: "#1fc94a", glow: 0.55}
    - {shape: ring, size: [0.7, 0.6, 0.7], thickness: 0.085, sides: 28, turn: [90, 0, 0], at: [0, 0, -0.1], color: "#1480f5", glow: 0.55}
    - {size: [0.62, 0.62, 0.04], at: [0, 0, -0.1], color: "#5f22d0", glow: 0.55}
    - {use: _fallen_star_shape, size: 1.02}
    - {use: _starfish_eye, size: 0.135, at: [-0.1, 0.04, 0.12], copies: 2, step: [0.2, 0, 0]}
    - {size: [0.09, 0.055, 0.04], at: [0.17, -0.06, 0.1], mirror: true, sides: 8, color: "#ff6f9e", glow: 0.7}
    - {shape: slab, curved: true, points: [[-0.06, -0.06], [0, -0.068], [0.06, -0.06], [0.035, -0.125], [-0.035, -0.125]], thickness: 0.03, round: 0, at: [0, 0, 0.12], color: "#9a1430"}
