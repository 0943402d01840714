models:
  postbox:
    - {shape: lathe, points: [[0.34, 0], [0.34, 0.11], [0.29, 0.16]], sides: 20, color: "#23263d", color_to: "#454a6b", gloss: 0.4}
    - {shape: cylinder, size: [0.56, 0.78, 0.56], sides: 20, at: [0, 0.52, 0], color: "#c40f22", color_to: "#ff3340", gloss: 0.6}
    - {shape: ring, size: 0.68, thickness: 0.12, sides: 20, at: [0, 0.91, 0], color: "#e01c2e", gloss: 0.6}
    - {size: [0.6, 0.3, 0.6], sides: 20, at: [0, 0.93, 0], color: "#d4142a", color_to: "#ff4a4f", gloss: 0.7}
    - {size: 0.11, at: [0, 1.1, 0], color: "#ffc714", gloss: 0.8}
    - {shape: box, size: [0.4, 0.16, 0.12], round: 0.03, at: [0, 0.7, 0.24], color: "#ffc714", gloss: 0.7}
    - {shape: box, size: [0.33, 0.085, 0.04], at: [0, 0.7, 0.29], color: "#2a0a14"}  # slot
    - {shape: box, size: [0.3, 0.2, 0.06], round: 0.015, at: [0, 0.42, 0.265], color: "#ffffff", glow: 0.6}  # envelope sign
    - {shape: tube, points: [[0.135, 0.505, 0.3], [0, 0.4, 0.3]], thickness: 0.028, sides: 6, mirror: true, color: "#2a5fd0"}
    - {shape: ring, size: 0.6, thickness: 0.07, sides: 20, at: [0, 0.19, 0], color: "#ffc714", gloss: 0.8}
    - {use: _letter_body, size: 0.36, turn: [-25, 20, -14], at: [0.31, 0.13, 0.3]}
