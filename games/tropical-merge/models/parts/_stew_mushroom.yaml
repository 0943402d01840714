models:
  _stew_mushroom:  # One unit wide and tall.
    - {shape: lathe, curved: true, points: [[0.2, 0], [0.21, 0.2], [0.16, 0.55]], sides: 10, color: "#fff3dc", glow: 0.35}
    - {shape: lathe, curved: true, points: [[0.4, 0.48], [0.5, 0.56], [0.4, 0.82], [0.2, 0.97], [0, 1]], color: "#e0142a", color_to: "#ff4a3d", gloss: 0.6, glow: 0.15}
    - {size: [0.22, 0.2, 0.08], turn: [-28, 0, 0], at: [0, 0.74, 0.43], copies: 5, spin: [0, 72, 0], sides: 8, color: "#ffffff", glow: 0.5}
    - {size: [0.24, 0.07, 0.24], at: [0.04, 0.985, 0.06], sides: 8, color: "#ffffff", glow: 0.5}
