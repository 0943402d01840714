models:
  samovar:
    - {shape: cylinder, size: [0.86, 0.05, 0.8], at: [0, 0.025, 0.06], sides: 24, color: "#8f0c2c", color_to: "#d4142a", gloss: 0.6}  # tray
    - {shape: lathe, curved: true, points: [[0.23, 0.05], [0.11, 0.14], [0.16, 0.2], [0.29, 0.28], [0.31, 0.52], [0.3, 0.75], [0.15, 0.82], [0.15, 0.89]], at: [0, 0, -0.04], sides: 20, color: "#6f88b8", color_to: "#e8f2ff", gloss: 1, glow: 0.1}
    - {shape: lathe, points: [[0.318, 0.5], [0.326, 0.6], [0.322, 0.7]], at: [0, 0, -0.04], sides: 20, color: "#1a48c9", color_to: "#2a7cf0", gloss: 0.7}
    - {use: _orange, size: [0.17, 0.17, 0.1], at: [0, 0.6, 0.29]}
    - {shape: ring, size: 0.66, thickness: 0.06, at: [0, 0.49, -0.04], copies: 2, step: [0, 0.22, 0], sides: 20, color: "#ffc61f", gloss: 0.7}
    - {shape: tube, curved: true, points: [[0.28, 0.72, -0.04], [0.43, 0.76, -0.04], [0.46, 0.6, -0.04], [0.29, 0.45, -0.04]], thickness: 0.065, sides: 8, mirror: true, color: "#85451b", color_to: "#b8661f", gloss: 0.6}
    - {shape: tube, curved: true, points: [[-0.06, 0.4, 0.2], [-0.15, 0.41, 0.34], [-0.19, 0.37, 0.39], [-0.19, 0.29, 0.39]], thickness: 0.075, sides: 8, color: "#ffb81a", gloss: 0.9}  # tap
    - {shape: ring, size: 0.12, thickness: 0.32, turn: [90, 0, 0], at: [-0.15, 0.49, 0.34], color: "#e8243c"}
    - {shape: lathe, points: [[0.05, 0], [0.085, 0.05], [0.095, 0.12]], at: [-0.19, 0.05, 0.33], color: "#ffffff", glow: 0.3}  # cup
    - {size: [0.15, 0.015, 0.15], at: [-0.19, 0.17, 0.33], color: "#a8480f"}
    - {use: _teapot, size: 0.42, at: [0, 0.88, -0.04]}
