models:
  mine_cart:
    - {use: _producer_base}
    - {use: _mine_cart_body, turn: [0, -22, 0], at: [0, 0.08, 0]}
  _mine_cart_body:
    - {shape: box, size: [0.09, 0.04, 0.56], at: [-0.28, 0.02, 0], copies: 4, step: [0.187, 0, 0], color: "#85451b"}
    - {shape: box, size: [0.84, 0.04, 0.045], at: [0, 0.055, 0.21], copies: 2, step: [0, 0, -0.42], color: "#7f93b3", gloss: 0.6}
    - {shape: lathe, points: [[0.3, 0.17], [0.39, 0.54]], sides: 4, smooth: false, size: [1.24, 1, 0.85], color: "#b82e17", color_to: "#f2602b", gloss: 0.4}
    - {shape: box, size: [0.76, 0.08, 0.54], round: 0.03, at: [0, 0.55, 0], color: "#465270", gloss: 0.5}
    - {size: 0.05, at: [-0.3, 0.55, 0.27], copies: 5, step: [0.15, 0, 0], sides: 6, color: "#e0edfa"}  # rivets
    - {use: _quarry_wheel, size: 0.25, at: [0.17, 0.19, 0.23], copies: 2, step: [0, 0, -0.46], mirror: true}
    - {use: _quarry_heap, size: [0.68, 0.62, 0.48], at: [0, 0.63, 0]}
