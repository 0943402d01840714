models:
  stone_shrine:
    - {use: _stone_shrine, turn: [0, -45, 0]}
  _stone_shrine:
    - {shape: box, size: [0.8, 0.1, 0.8], at: [0, 0.05, 0], color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: box, size: [0.64, 0.1, 0.64], at: [0, 0.15, 0], color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: box, size: [0.26, 0.05, 0.42], at: [0, 0.085, 0.23], color: "#f0483e"}  # a carpet
    - {shape: box, size: [0.26, 0.05, 0.3], at: [0, 0.185, 0.18], color: "#f0483e"}
    - {shape: box, size: [0.1, 0.5, 0.1], at: [0.23, 0.45, 0.2], copies: 2, step: [0, 0, -0.43], mirror: true, color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: box, size: [0.46, 0.5, 0.06], at: [0, 0.45, -0.23], color: "#3c5a78"}
    - {shape: box, size: [0.06, 0.5, 0.44], at: [-0.23, 0.45, 0], color: "#3c5a78"}
    - {shape: box, size: [0.64, 0.08, 0.62], at: [0, 0.73, 0], color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: box, size: [0.52, 0.07, 0.5], at: [0, 0.8, 0], color: "#19bfc4"}
    - {shape: box, size: [0.42, 0.08, 0.4], at: [0, 0.87, 0], color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: box, size: [0.26, 0.08, 0.25], at: [0, 0.94, 0], color: "#e8a018", color_to: "#ffd230"}
    - {shape: ball, size: [0.18, 0.27, 0.18], at: [0, 1.1, 0], sides: 4, smooth: false, color: "#10c8b0", color_to: "#a0fff0", glow: 0.5}  # a gem
    - {shape: box, size: [0.21, 0.32, 0.2], at: [0, 0.36, 0.14], round: 0.05, color: "#e8a018", color_to: "#ffd230", gloss: 0.6}  # the idol
    - {shape: ball, size: 0.055, at: [0.05, 0.43, 0.24], mirror: true, color: "#0a7a80"}
    - {shape: box, size: [0.12, 0.035, 0.03], at: [0, 0.32, 0.24], color: "#8a3a10"}
    - {shape: cylinder, size: [0.09, 0.12, 0.09], at: [0.33, 0.16, 0.35], taper: 1.5, mirror: true, color: "#8f5226"}
    - {use: _flame, size: 0.17, at: [0.33, 0.21, 0.35], turn: [0, 45, 0]}
    - {use: _flame, size: 0.17, at: [-0.33, 0.21, 0.35], turn: [0, 45, 0]}
    - {use: bush, size: 0.3, at: [0.38, 0.05, -0.18], turn: [0, 45, 0]}
