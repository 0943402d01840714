models:
  crystal_ball:
    - {shape: lathe, points: [[0.4, 0], [0.4, 0.07], [0.3, 0.15], [0.21, 0.24], [0.3, 0.36]], sides: 20, color: "#d97a00", color_to: "#ffd52e", gloss: 0.8}
    - {use: _gem, size: 0.13, turn: [-35, 0, 0], at: [0, 0.11, 0.36], copies: 8, spin: [0, 45, 0]}
    - {size: 0.78, at: [0, 0.7, 0], sides: 28, color: "#ff5cd0", color_to: "#4a30e8", gloss: 1, glow: 0.5}
    - {shape: tube, curved: true, points: [[0.13, 0.24, 0.13], [0.22, 0.36, 0.22], [0.27, 0.55, 0.27]], thickness: [0.12, 0.13, 0.03], copies: 4, spin: [0, 90, 0], sides: 8, color: "#f5a70f", color_to: "#ffe34d", gloss: 0.8}  # claws
    - {shape: tube, curved: true, points: [[0.02, 0.89, 0.345], [0.07, 0.85, 0.355], [0.01, 0.78, 0.382], [-0.11, 0.83, 0.352], [-0.11, 0.96, 0.27], [0.04, 1.01, 0.235], [0.19, 0.91, 0.27], [0.17, 0.73, 0.35], [0, 0.64, 0.385], [-0.19, 0.69, 0.34]], thickness: [0.03, 0.06, 0.015], sides: 6, color: "#b8f8ff", glow: 1}  # swirl of mist
    - {use: _sparkle, size: 0.26, at: [-0.3, 1.02, 0.2]}
    - {use: _sparkle, size: 0.18, at: [0.38, 0.72, 0.24]}
