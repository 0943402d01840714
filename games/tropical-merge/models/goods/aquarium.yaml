models:
  aquarium:
    - {use: _aquarium_tank, turn: [0, -14, 0], at: [0, 0, 0.03]}
  _coral_weed:
    - {shape: tube, curved: true, points: [[0, 0, 0], [0.07, 0.25, 0], [-0.06, 0.5, 0], [0.06, 0.75, 0], [0, 1, 0]], thickness: [0.1, 0.16, 0.15, 0.03], sides: 6, color: "#0f9440", color_to: "#7ae83c"}
  _aquarium_tank:
    - {shape: box, size: [0.92, 0.14, 0.52], round: 0.04, at: [0, 0.12, 0], color: "#1d2f80", color_to: "#2f4fc0", gloss: 0.5}
    - {size: 0.14, at: [0.38, 0.05, 0.2], copies: 2, step: [0, 0, -0.4], mirror: true, sides: 8, color: "#ffc714", gloss: 0.8}
    - {shape: box, size: [0.84, 0.74, 0.44], at: [0, 0.55, 0], color: "#0f8ff0", color_to: "#6ee8ff", gloss: 0.7, glow: 0.55}
    - {shape: box, size: [0.85, 0.1, 0.45], at: [0, 0.24, 0], color: "#ffe08a", glow: 0.3}  # sand
    - {shape: cylinder, size: [0.055, 0.78, 0.055], at: [0.42, 0.56, 0.22], copies: 2, step: [0, 0, -0.44], mirror: true, color: "#ffc714", gloss: 0.8}
    - {shape: box, size: [0.91, 0.06, 0.06], at: [0, 0.94, 0.22], copies: 2, step: [0, 0, -0.44], color: "#ffc714", gloss: 0.8}
    - {shape: box, size: [0.06, 0.06, 0.5], at: [0.425, 0.94, 0], mirror: true, color: "#ffc714", gloss: 0.8}
    - {use: _fish, size: [0.52, 0.6, 0.3], at: [0.03, 0.62, 0.24]}
    - {use: _coral_weed, size: [0.5, 0.5, 0.3], at: [-0.32, 0.28, 0.225]}
    - {use: _coral_weed, size: [0.45, 0.24, 0.3], at: [-0.22, 0.28, 0.225]}
    - {use: _coral_branch, size: [0.26, 0.26, 0.2], at: [0.24, 0.27, 0.23], color: "#ff4f78"}
    - {size: [0.06, 0.06, 0.03], at: [-0.24, 0.76, 0.225], copies: 2, step: [0.05, 0.08, 0], sides: 8, color: "#ffffff", glow: 1}
    - {shape: ring, size: [0.3, 0.2, 0.22], thickness: 0.08, at: [-0.12, 0.925, 0], color: "#ffffff", glow: 0.8}  # ripple
    - {size: 0.11, at: [-0.12, 1, 0], copies: 2, step: [0.13, 0.12, -0.03], color: "#8fe8ff", gloss: 1, glow: 0.5}
