models:
  fish_platter:
    - {shape: lathe, points: [[0.34, 0], [0.48, 0.08]], size: [1, 1, 0.82], sides: 24, color: "#ffffff", glow: 0.3}
    - {shape: ring, size: [0.99, 0.8, 0.82], thickness: 0.08, at: [0, 0.09, 0], sides: 24, color: "#1f74e8", gloss: 0.7}
    - {use: _nature_leaf, size: [0.42, 0.42, 0.3], turn: [-76, 0, 0], at: [0, 0.09, 0], copies: 7, spin: [0, 51.4, 0]}
    - {use: _nature_tuft, size: 0.4, turn: [-20, 0, 0], at: [0.08, 0.2, -0.2]}
    - {use: _grill_fish, size: [0.9, 1.05, 1.2], turn: [-42, 0, 8], at: [0.01, 0.3, 0]}
    - {use: _grill_lemon, size: 0.21, turn: [-50, 0, 0], at: [-0.02, 0.17, 0.27], copies: 2, step: [0.14, 0, -0.005]}
    - {use: _cherry, size: 0.13, at: [-0.22, 0.15, 0.26], copies: 2, step: [0.53, 0, -0.11]}
