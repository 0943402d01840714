models:
  fruit_cart:
    - {use: _fruit_cart, turn: [0, -16, 0], at: [-0.07, 0, 0.02]}
  _fruit_cart_wheel:
    - {shape: ring, size: 0.44, thickness: 0.16, turn: [90, 0, 0], sides: 18, color: "#d9262e", gloss: 0.4}
    - {shape: box, size: [0.04, 0.38, 0.04], copies: 3, spin: [0, 0, 60], color: "#ffe9b0"}
    - {size: 0.11, sides: 8, color: "#ffc21f", gloss: 0.6}
  _fruit_cart:
    - {shape: box, size: [0.74, 0.11, 0.46], at: [0, 0.27, 0], copies: 2, step: [0, 0.115, 0], color: "#0a8fa0", color_to: "#22d0c8"}
    - {use: _fruit_cart_wheel, at: [-0.1, 0.22, 0.27], copies: 2, step: [0, 0, -0.54]}
    - {shape: tube, points: [[0.31, 0, 0.2], [0.31, 0.33, 0.24], [0.52, 0.43, 0.2]], thickness: 0.06, sides: 6, copies: 2, step: [0, 0, -0.42], color: "#975020"}  # legs and handles
    - {shape: cylinder, size: [0.05, 0.62, 0.05], at: [0.35, 0.72, -0.19], mirror: true, sides: 6, color: "#975020"}
    - {shape: box, size: [0.12, 0.08, 0.36], round: 0.04, turn: [22, 0, 0], at: [-0.36, 1.03, -0.11], copies: 4, step: [0.24, 0, 0], color: "#f5303f"}  # awning
    - {shape: box, size: [0.12, 0.08, 0.36], round: 0.04, turn: [22, 0, 0], at: [-0.24, 1.03, -0.11], copies: 3, step: [0.24, 0, 0], color: "#ffffff", glow: 0.2}
    - {use: _watermelon_whole, size: [0.3, 0.36, 0.3], turn: [0, 0, 70], at: [-0.19, 0.57, -0.04]}
    - {use: _nature_pineapple, size: 0.62, at: [0.2, 0.58, -0.03]}
    - {size: 0.17, at: [-0.27, 0.48, 0.16], copies: 2, step: [0.35, 0, 0], sides: 10, color: "#ff6f0a", color_to: "#ffa31f", gloss: 0.5}
    - {size: 0.17, at: [-0.095, 0.48, 0.16], copies: 2, step: [0.36, 0, 0], sides: 10, color: "#d9142e", color_to: "#ff4a3d", gloss: 0.7}
    - {size: 0.17, at: [0.02, 0.59, 0.05], sides: 10, color: "#9a3fe0", gloss: 0.7}
