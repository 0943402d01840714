models:
  _log:
    - {shape: cylinder, size: [0.42, 0.7, 0.42], turn: [90, 0, 0], at: [0, 0.21, 0], color: "#975020"}
    - {size: [0.09, 0.09, 0.66], at: [0.14, 0.34, 0], mirror: true, color: "#743a16"}  # bark ridges
    - {size: [0.08, 0.09, 0.6], at: [0.19, 0.19, 0.02], mirror: true, color: "#743a16"}
    - {shape: cylinder, size: [0.35, 0.72, 0.35], turn: [90, 0, 0], at: [0, 0.21, 0], color: "#ffd48c"}
    - {shape: ring, size: 0.25, thickness: 0.12, turn: [90, 0, 0], at: [0, 0.21, 0.36], color: "#cf8a3e"}  # growth ring
    - {size: [0.08, 0.08, 0.03], at: [0, 0.21, 0.36], color: "#cf8a3e"}
    - {shape: cylinder, size: [0.15, 0.18, 0.15], taper: 0.8, turn: [-20, 0, 0], at: [0, 0.46, -0.1], color: "#975020"}  # stub
    - {shape: cylinder, size: [0.09, 0.19, 0.09], turn: [-20, 0, 0], at: [0, 0.46, -0.1], color: "#ffd48c"}
