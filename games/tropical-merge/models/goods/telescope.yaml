models:
  telescope:
    - {shape: tube, points: [[0, 0.58, 0], [0, 0.03, -0.42]], thickness: [0.11, 0.08], sides: 8, copies: 3, spin: [0, 120, 0], color: "#743a16", color_to: "#c4762e"}
    - {size: 0.13, at: [0, 0.05, -0.41], copies: 3, spin: [0, 120, 0], sides: 8, color: "#ffc714", gloss: 0.8}
    - {shape: ring, size: 0.42, thickness: 0.1, at: [0, 0.3, 0], color: "#ffc714", gloss: 0.8}
    - {shape: cylinder, size: [0.22, 0.2, 0.22], taper: 0.6, at: [0, 0.6, 0], color: "#f5a300", gloss: 0.8}
    - {use: _telescope_tube, turn: [0, -20, -58], at: [-0.02, 0.8, 0]}
    - {use: _sparkle, size: 0.2, at: [-0.32, 1.08, 0], color: "#ffe23d"}
  _telescope_tube:
    - {shape: cylinder, size: [0.28, 0.66, 0.28], taper: 1.25, sides: 20, at: [0, 0.04, 0], color: "#2a25a8", color_to: "#6258f5", gloss: 0.7}
    - {shape: cylinder, size: [0.43, 0.16, 0.43], sides: 20, at: [0, 0.39, 0], color: "#ffffff", gloss: 0.6, glow: 0.25}
    - {shape: ring, size: 0.46, thickness: 0.12, sides: 20, at: [0, 0.47, 0], color: "#ffc714", gloss: 0.8}
    - {size: [0.36, 0.1, 0.36], at: [0, 0.47, 0], color: "#1fa5f0", color_to: "#b8f6ff", gloss: 0.9, glow: 0.5}
    - {shape: ring, size: 0.34, thickness: 0.17, at: [0, -0.27, 0], color: "#ffc714", gloss: 0.8}
    - {shape: lathe, points: [[0.08, -0.52], [0.08, -0.46], [0.05, -0.45], [0.06, -0.37], [0.13, -0.29]], color: "#ffc714", gloss: 0.8}
    - {shape: cylinder, size: [0.09, 0.28, 0.09], at: [-0.23, -0.06, 0], color: "#ffc714", gloss: 0.8}  # finder
    - {shape: box, size: [0.12, 0.05, 0.05], at: [-0.17, -0.06, 0], color: "#d97a00"}
    - {use: _star, size: 0.2, turn: [0, -35, 0], at: [-0.09, 0.1, 0.14]}
