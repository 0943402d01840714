models:
  windmill:
    - {use: _windmill, turn: [0, -45, 0]}
  _sail:
    - {shape: box, size: [0.04, 0.52, 0.035], at: [0, 0.26, 0], color: "#8f5226"}
    - {shape: box, size: [0.17, 0.36, 0.02], at: [0.09, 0.33, 0], color: "#fffaf0", glow: 0.3}
    - {shape: box, size: [0.175, 0.07, 0.03], at: [0.09, 0.25, 0], copies: 2, step: [0, 0.15, 0], color: "#f0483e"}
  _windmill:
    - {shape: cylinder, size: [0.72, 0.1, 0.72], at: [0, 0.05, 0], sides: 8, smooth: false, color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: lathe, points: [[0.32, 0.1], [0.21, 0.8]], sides: 8, smooth: false, color: "#ffb84a", color_to: "#ffe08a"}
    - {shape: lathe, points: [[0.28, 0.78], [0.22, 0.93], [0.1, 1.04], [0, 1.08]], color: "#1580b8", color_to: "#2fd0e0"}
    - {shape: ball, size: 0.07, at: [0, 1.09, 0], color: "#ffd230"}
    - {use: _door, size: [0.19, 0.26, 1.6], at: [0, 0.1, 0.29]}
    - {use: _window, size: 0.14, at: [0.265, 0.36, 0], turn: [-8, 90, 0]}
    - {use: _sails, at: [0.1, 0.84, 0.3], turn: [-8, 20, 0]}
    - {shape: ball, size: [0.17, 0.19, 0.16], at: [0.38, 0.09, 0.14], color: "#d9b070", color_to: "#fff0c8"}  # a sack
    - {shape: cone, size: 0.08, at: [0.38, 0.19, 0.14], turn: [180, 0, 0], color: "#d9b070"}
    - {use: bush, size: 0.28, at: [0.33, 0, -0.2], turn: [0, 45, 0]}
  _sails:
    - {use: _sail, turn: [0, 0, 40], copies: 4, spin: [0, 0, 90]}
    - {shape: cylinder, size: [0.08, 0.2, 0.08], at: [0, 0, -0.08], turn: [90, 0, 0], color: "#8f5226"}
    - {shape: ball, size: 0.12, at: [0, 0, 0.02], color: "#f0483e"}
