models:
  hot_spring:
    - {shape: cylinder, size: [0.86, 0.11, 0.76], at: [0, 0.055, 0], sides: 20, color: "#2fe0d8", gloss: 0.7, glow: 0.3}
    - {use: _rock, size: [0.27, 0.2, 0.2], at: [0, 0.08, 0.41], copies: 11, spin: [0, 32.7, 0], color: "#75708f"}
    - {use: _rock, size: 0.36, at: [-0.28, 0.16, -0.28]}
    - {use: _rock, size: 0.3, at: [0.3, 0.14, -0.28]}
    - {shape: ring, size: 0.2, at: [-0.13, 0.112, 0.13], thickness: 0.12, color: "#fffaf0", glow: 0.25}
    - {size: 0.08, at: [0.08, 0.11, 0.2], copies: 2, step: [0.11, 0, -0.1], color: "#fffaf0", glow: 0.25}
    - {use: _hot_spring_steam, at: [0, 0.18, -0.08], size: 1.15}
    - {use: _hot_spring_steam, at: [-0.24, 0.22, 0], size: 0.85, copies: 2, step: [0.48, 0, 0]}
  _hot_spring_steam:
    - {shape: tube, points: [[0, 0, 0], [-0.05, 0.16, 0], [0.05, 0.36, 0], [-0.03, 0.54, 0], [0.02, 0.68, 0]], curved: true, thickness: [0.02, 0.1, 0.13, 0.09, 0.01], sides: 8, color: "#bfeef5", color_to: "#ffffff", gloss: 0, glow: 0.6}
