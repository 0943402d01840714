models:
  firework:
    - {use: _burst, size: 0.52, turn: [-32, 0, 0], at: [-0.27, 0.88, -0.15], color: "#ff2f9a"}
    - {use: _burst, size: 0.38, turn: [-32, 0, 0], at: [0.34, 0.3, 0.1], color: "#9a3cff"}
    - {use: _rocket, size: 1.05, turn: [-18, 0, -28], at: [-0.1, 0.36, 0.1]}
    - {use: _star, size: 0.18, turn: [-32, 0, 15], at: [-0.44, 0.42, 0.1], copies: 2, step: [0.5, -0.33, 0.15], color: "#12b8f5"}
  _rocket:
    - {shape: cylinder, size: [0.32, 0.52, 0.32], sides: 20, at: [0, 0.26, 0], color: "#ee1c32", gloss: 0.4}
    - {shape: cylinder, size: [0.33, 0.09, 0.33], sides: 20, at: [0, 0.14, 0], copies: 2, step: [0, 0.19, 0], color: "#ffffff"}
    - {shape: cone, size: [0.48, 0.34, 0.48], sides: 20, at: [0, 0.67, 0], color: "#2a4fe8", color_to: "#3fb0ff", gloss: 0.5}
    - {use: _star, size: 0.17, turn: [-35, 0, 0], at: [0, 0.62, 0.17]}
    - {shape: slab, points: [[0.14, 0.24], [0.29, 0.06], [0.29, -0.09], [0.14, 0.01]], thickness: 0.04, mirror: true, color: "#2a4fe8"}  # fins
    - {size: [0.22, 0.36, 0.2], at: [0, -0.08, 0], color: "#ff5a12", color_to: "#ffe22e", glow: 0.7}  # flame
    - {shape: cone, size: [0.18, 0.22, 0.16], turn: [0, 0, 180], at: [0, -0.28, 0], color: "#ff6a12", color_to: "#f5303f", glow: 0.7}
  _burst:
    - {shape: tube, points: [[0, 0.14, 0], [0, 0.4, 0], [0, 0.5, 0]], thickness: [0.03, 0.15, 0.04], sides: 6, copies: 9, spin: [0, 0, 40], glow: 0.6}
