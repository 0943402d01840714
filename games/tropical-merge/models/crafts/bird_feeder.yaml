models:
  bird_feeder:
    - {shape: lathe, points: [[0.2, 0], [0.19, 0.04], [0.06, 0.08], [0.06, 0.18]], color: "#85451b"}
    - {shape: lathe, points: [[0.22, 0.16], [0.36, 0.23]], sides: 20, color: "#b36a2c"}
    - {shape: ring, size: 0.78, thickness: 0.09, at: [0, 0.24, 0], sides: 20, color: "#1fa84a", gloss: 0.4}
    - {size: [0.09, 0.055, 0.06], turn: [0, 30, 0], at: [0, 0.25, 0.24], copies: 13, spin: [0, 27.7, 0], sides: 6, color: "#ffd83d", glow: 0.3}  # seed
    - {shape: cylinder, size: [0.28, 0.48, 0.28], at: [-0.05, 0.47, -0.02], color: "#ffc21f", color_to: "#ffe89a", gloss: 0.8, glow: 0.3}
    - {size: [0.04, 0.055, 0.03], at: [-0.11, 0.32, 0.11], copies: 3, step: [0, 0.1, 0], sides: 6, color: "#743a16"}
    - {size: [0.04, 0.055, 0.03], at: [-0.02, 0.36, 0.12], copies: 3, step: [0, 0.1, 0], sides: 6, color: "#a8481b"}
    - {shape: lathe, points: [[0.26, 0.7], [0.26, 0.73], [0.04, 0.88]], at: [-0.05, 0, -0.02], color: "#128a3e", color_to: "#4fd64a", gloss: 0.4}
    - {shape: ring, size: 0.14, thickness: 0.26, turn: [70, 0, 0], at: [-0.05, 0.93, -0.02], color: "#ffc61f"}
    - {use: _songbird_blue, size: 0.34, at: [0.24, 0.26, 0.2]}
  _songbird_blue:
    - {use: _songbird_skin, color: "#2a96ff"}
    - {size: [0.42, 0.42, 0.42], at: [-0.14, 0.3, 0.11], color: "#ffc98a", glow: 0.3}
    - {use: _songbird_face}
