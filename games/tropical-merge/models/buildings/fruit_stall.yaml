models:
  fruit_stall:
    - {use: _fruit_stall, turn: [0, -45, 0]}
  _fruit_stall:
    - {shape: box, size: [0.68, 0.26, 0.42], at: [0, 0.13, 0.06], color: "#c9803a", color_to: "#eab066"}
    - {shape: box, size: [0.7, 0.06, 0.44], at: [0, 0.13, 0.06], color: "#19bfc4"}
    - {shape: box, size: [0.74, 0.04, 0.48], at: [0, 0.27, 0.06], color: "#8f5226"}
    - {shape: cylinder, size: [0.05, 0.8, 0.05], at: [0.33, 0.4, -0.17], mirror: true, color: "#8f5226"}
    - {shape: cylinder, size: [0.045, 0.7, 0.045], at: [0.34, 0.35, 0.14], mirror: true, color: "#8f5226"}
    - {use: _awning, size: [1.08, 1, 0.9], at: [0, 0.81, -0.05], color: "#f0483e"}
    - {use: _awning, size: [1.08, 1, 0.9], at: [0.13, 0.81, -0.05], color: "#fffaf0"}
    - {shape: ball, size: 0.11, at: [-0.27, 0.34, 0.23], copies: 2, step: [0.11, 0, 0], color: "#ff8a14", gloss: 0.4}
    - {shape: ball, size: 0.11, at: [-0.22, 0.41, 0.17], color: "#ff8a14", gloss: 0.4}
    - {shape: ball, size: 0.11, at: [-0.02, 0.34, 0.24], copies: 2, step: [0.11, 0, 0], color: "#e8283c", gloss: 0.5}
    - {shape: ball, size: 0.11, at: [0.03, 0.41, 0.18], color: "#e8283c", gloss: 0.5}
    - {use: _island_pineapple, at: [0.24, 0.28, 0.2]}
    - {shape: ball, size: 0.12, at: [0.24, 0.34, -0.08], copies: 2, step: [0, 0, 0.1], color: "#9a45d0"}
    - {shape: box, size: [0.22, 0.13, 0.22], at: [0.48, 0.065, 0], color: "#eab066"}
    - {shape: ball, size: [0.19, 0.18, 0.23], at: [0.48, 0.19, 0], color: "#14803a", color_to: "#62d04a", gloss: 0.5}  # a melon
    - {shape: tube, points: [[-0.2, 0.13, 0.4], [-0.12, 0.04, 0.42], [0.02, 0.04, 0.42], [0.1, 0.14, 0.4]], curved: true, thickness: [0.02, 0.09, 0.09, 0.02], sides: 8, copies: 2, step: [0, 0, -0.06], color: "#ffd230"}  # bananas
