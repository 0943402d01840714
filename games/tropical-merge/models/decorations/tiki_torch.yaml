models:
  tiki_torch:
    - {use: _rubble, size: 1.2, at: [-0.03, 0, 0.04]}
    - {shape: cylinder, size: [0.11, 0.6, 0.11], at: [0, 0.3, 0], color: "#c9803a", color_to: "#eab066"}
    - {shape: ring, size: 0.15, at: [0, 0.2, 0], thickness: 0.25, copies: 2, step: [0, 0.14, 0], color: "#8f5226"}
    - {shape: cylinder, size: [0.26, 0.36, 0.26], at: [0, 0.64, 0], taper: 1.25, color: "#8f5226", color_to: "#c9803a"}
    - {shape: ring, size: 0.36, at: [0, 0.82, 0], thickness: 0.2, color: "#19bfc4"}
    - {shape: ball, size: [0.11, 0.1, 0.05], at: [0.068, 0.7, 0.13], mirror: true, color: "#fffaf0"}
    - {shape: ball, size: 0.05, at: [0.066, 0.7, 0.155], mirror: true, color: "#3a2010"}
    - {shape: box, size: [0.19, 0.1, 0.05], at: [0, 0.56, 0.12], round: 0.03, color: "#f0483e"}
    - {shape: box, size: [0.14, 0.045, 0.05], at: [0, 0.565, 0.13], color: "#fffaf0"}
    - {use: _flame, size: 0.48, at: [0, 0.81, 0]}
