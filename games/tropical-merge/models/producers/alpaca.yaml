models:
  alpaca:
    - {use: _producer_lawn}
    - {use: _alpaca_body, size: [1.05, 0.96, 1.05], turn: [0, 18, 0], at: [0.04, 0.09, 0]}
    - {use: _alpaca_head, turn: [-20, 8, 0], at: [-0.17, 0.88, 0.11]}
  _alpaca_head:
    - {size: [0.38, 0.33, 0.33], color: "#fff6e6", glow: 0.3}
    - {size: [0.09, 0.24, 0.07], turn: [0, 0, -14], at: [0.135, 0.2, -0.02], mirror: true, color: "#fff6e6", glow: 0.3}  # ears
    - {size: [0.05, 0.15, 0.04], turn: [0, 0, -14], at: [0.137, 0.21, 0.005], mirror: true, color: "#ff8fa8"}
    - {size: 0.12, at: [0, 0.15, 0.06], copies: 2, step: [0.07, -0.025, 0.015], mirror: true, sides: 10, color: "#d98b3a"}  # forelock
    - {size: [0.17, 0.14, 0.16], at: [0, -0.06, 0.14], color: "#e8b47c", glow: 0.2}
    - {size: [0.06, 0.035, 0.04], at: [0, -0.03, 0.215], sides: 8, color: "#45200e"}
    - {shape: tube, curved: true, points: [[-0.04, -0.07, 0.208], [0, -0.088, 0.215], [0.04, -0.07, 0.208]], thickness: 0.015, sides: 6, color: "#45200e"}
    - {size: [0.075, 0.09, 0.05], at: [0.095, 0.025, 0.135], mirror: true, color: "#1c1a38", gloss: 0.8}
    - {size: 0.028, at: [-0.105, 0.047, 0.157], copies: 2, step: [0.19, 0, 0], sides: 6, color: "#ffffff", glow: 1}
    - {size: [0.06, 0.04, 0.04], at: [0.135, -0.045, 0.1], mirror: true, sides: 8, color: "#ff8fa8"}
  _alpaca_body:
    - {shape: cylinder, size: [0.11, 0.26, 0.11], taper: 1.3, at: [0.17, 0.15, 0.1], copies: 2, step: [0, 0, -0.2], mirror: true, color: "#f5e0c0"}
    - {size: [0.125, 0.09, 0.125], at: [0.17, 0.04, 0.1], copies: 2, step: [0, 0, -0.2], mirror: true, color: "#6b3a16"}
    - {size: [0.6, 0.36, 0.4], at: [0, 0.36, 0], color: "#f5dcb8", color_to: "#fffaf0", glow: 0.25}
    - {size: 0.21, at: [0.19, 0.31, 0.09], copies: 2, step: [0, 0, -0.18], mirror: true, sides: 10, color: "#f5dcb8", color_to: "#fffaf0", glow: 0.25}
    - {size: [0.27, 0.2, 0.27], at: [-0.2, 0.47, 0.02], copies: 3, step: [-0.005, 0.115, 0], color: "#f5dcb8", color_to: "#fffaf0", glow: 0.25}  # neck
    - {size: 0.15, at: [0.32, 0.47, 0], color: "#d98b3a"}  # tail
    - {shape: box, size: [0.28, 0.27, 0.43], round: 0.1, at: [0.08, 0.43, 0], color: "#e5237a"}  # blanket
    - {shape: box, size: [0.07, 0.28, 0.44], round: 0.1, at: [0.08, 0.42, 0], color: "#ffd22e"}
    - {size: 0.07, at: [-0.01, 0.29, 0.21], copies: 3, step: [0.09, 0, 0], sides: 8, color: "#2a8cf0"}
    - {shape: ring, size: 0.3, thickness: 0.16, at: [-0.2, 0.54, 0.02], color: "#e5352b"}
