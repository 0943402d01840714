models:
  barbecue:
    - {shape: tube, points: [[0.15, 0.3, 0.12], [0.29, 0, 0.22]], thickness: 0.06, sides: 8, copies: 2, spin: [0, 75, 0], mirror: true, color: "#566380", gloss: 0.6}
    - {shape: cylinder, size: [0.18, 0.06, 0.18], turn: [90, 0, 0], at: [0.29, 0.09, 0.26], color: "#32304e"}  # wheel
    - {size: 0.07, at: [0.29, 0.09, 0.29], sides: 8, color: "#ffffff"}
    - {shape: lathe, curved: true, points: [[0.08, 0.22], [0.28, 0.28], [0.39, 0.42], [0.41, 0.54]], sides: 22, color: "#b80f24", color_to: "#ff3d32", gloss: 0.7}
    - {shape: cylinder, size: [0.76, 0.02, 0.76], at: [0, 0.54, 0], sides: 22, color: "#ff7a14", glow: 0.9}  # embers
    - {shape: ring, size: 0.86, thickness: 0.07, at: [0, 0.55, 0], sides: 22, color: "#32304e", gloss: 0.6}
    - {shape: box, size: [0.055, 0.02, 0.76], at: [0.05, 0.56, 0], copies: 2, step: [0.1, 0, 0], mirror: true, color: "#32304e"}
    - {shape: box, size: [0.055, 0.02, 0.54], at: [0.245, 0.56, 0], copies: 2, step: [0.08, 0, 0], mirror: true, color: "#32304e"}
    - {shape: ring, size: 0.2, thickness: 0.24, at: [0.4, 0.5, 0], mirror: true, color: "#cfd8e8", gloss: 0.6}  # handles
    - {size: [0.72, 0.5, 0.2], turn: [-14, 0, 0], at: [0, 0.76, -0.36], sides: 22, color: "#d8142a", color_to: "#ff4232", gloss: 0.7}  # lid
    - {size: [0.6, 0.4, 0.1], turn: [-14, 0, 0], at: [0, 0.775, -0.285], sides: 22, color: "#3a2438"}
    - {use: _flame, size: 0.4, at: [0, 0.56, -0.17]}
    - {use: _flame, size: 0.26, at: [0.21, 0.56, -0.13], mirror: true}
    - {use: _grill_fish, size: 0.66, turn: [-58, 0, 0], at: [0, 0.64, 0.14]}
