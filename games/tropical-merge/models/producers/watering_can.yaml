models:
  watering_can:
    - {use: _producer_lawn}
    - {use: _watering_can_body, size: 1.05, at: [0.06, 0.1, 0]}
    - {size: [0.06, 0.09, 0.06], at: [-0.45, 0.46, 0.08], copies: 2, step: [0.04, -0.11, 0.04], sides: 8, color: "#1c9ff5", gloss: 0.8, glow: 0.3}  # drops
    - {use: _orange, size: 0.17, turn: [-45, 0, 0], at: [-0.26, 0.16, 0.22]}
  _watering_can_body:
    - {shape: lathe, points: [[0.21, 0], [0.18, 0.36], [0.13, 0.39], [0.12, 0.37]], sides: 18, color: "#d92683", color_to: "#ff6fb5", gloss: 0.6}
    - {shape: cylinder, size: [0.25, 0.02, 0.25], at: [0, 0.38, 0], color: "#1cb4ff", glow: 0.4}
    - {shape: ring, size: [0.32, 0.36, 0.34], thickness: 0.18, turn: [90, 0, 0], at: [0.2, 0.24, 0], color: "#ffc21f", gloss: 0.5}
    - {shape: tube, points: [[-0.15, 0.1, 0], [-0.36, 0.39, 0]], thickness: [0.12, 0.07], sides: 10, color: "#f04a9c", gloss: 0.6}
    - {shape: lathe, points: [[0.035, 0], [0.1, 0.09], [0.09, 0.11]], turn: [15, 0, 42], at: [-0.34, 0.36, 0], color: "#ffc21f", gloss: 0.5}  # rose
    - {use: _nature_white, size: 0.22, turn: [-5, 0, 0], at: [0, 0.17, 0.2]}
