models:
  dock:
    - {use: _dock, turn: [0, -45, 0]}
  _dock:
    - {use: _island_deck, size: [0.56, 1, 0.42], at: [-0.28, 0.26, 0], copies: 2, step: [0.56, 0, 0]}
    - {shape: cylinder, size: [0.1, 0.4, 0.1], at: [-0.48, 0.19, 0.22], copies: 3, step: [0.48, 0, 0], color: "#6b3a1c", color_to: "#c9803a"}
    - {shape: ring, size: 0.13, at: [-0.48, 0.32, 0.22], thickness: 0.28, copies: 3, step: [0.48, 0, 0], color: "#fff0c8"}
    - {shape: cylinder, size: [0.1, 0.4, 0.1], at: [-0.48, 0.19, -0.22], copies: 3, step: [0.48, 0, 0], color: "#6b3a1c", color_to: "#c9803a"}
    - {shape: ring, size: 0.13, at: [-0.48, 0.32, -0.22], thickness: 0.28, copies: 3, step: [0.48, 0, 0], color: "#fff0c8"}
    - {shape: tube, points: [[-0.48, 0.35, -0.22], [-0.24, 0.3, -0.22], [0, 0.35, -0.22]], curved: true, thickness: 0.03, sides: 8, copies: 2, step: [0.48, 0, 0], color: "#fff0c8"}  # a rope
    - {use: _buoy, size: 0.24, at: [0, 0.21, 0.3]}
    - {shape: tube, points: [[0.48, 0.3, -0.22], [0.48, 0.7, -0.22], [0.48, 0.78, -0.14], [0.48, 0.73, -0.06]], curved: true, thickness: 0.045, sides: 8, color: "#8f5226"}
    - {shape: ball, size: [0.12, 0.14, 0.12], at: [0.48, 0.62, -0.06], color: "#ffd230", glow: 0.9}  # a lamp
    - {shape: cone, size: [0.18, 0.08, 0.18], at: [0.48, 0.71, -0.06], color: "#f0483e"}
    - {shape: lathe, points: [[0.07, 0], [0.09, 0.09], [0.07, 0.18]], at: [-0.3, 0.26, -0.06], color: "#1590b0", color_to: "#19bfc4"}  # a barrel
    - {shape: ring, size: 0.19, at: [-0.3, 0.35, -0.06], thickness: 0.13, color: "#fffaf0"}
