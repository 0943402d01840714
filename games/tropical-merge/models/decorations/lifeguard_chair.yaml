models:
  lifeguard_chair:
    - {use: _lifeguard_chair_tower, turn: [0, -22, 0]}
  _lifeguard_chair_tower:
    - {shape: tube, points: [[0.28, 0, 0.24], [0.18, 0.7, 0.13], [0.2, 0.88, 0.13]], thickness: 0.07, sides: 8, copies: 2, spin: [0, 180, 0], mirror: true, color: "#fffaf0", glow: 0.25}
    - {shape: box, size: [0.48, 0.05, 0.06], at: [0, 0.16, 0.215], color: "#fffaf0", glow: 0.25}
    - {shape: box, size: [0.42, 0.05, 0.06], at: [0, 0.34, 0.19], copies: 2, step: [0, 0.18, -0.03], color: "#fffaf0", glow: 0.25}
    - {shape: box, size: [0.46, 0.08, 0.38], at: [0, 0.72, 0], round: 0.03, color: "#d0202a", color_to: "#ff4a3a", gloss: 0.35}
    - {shape: box, size: [0.44, 0.42, 0.06], at: [0, 0.98, -0.16], round: 0.03, color: "#d0202a", color_to: "#ff4a3a", gloss: 0.35}
    - {shape: box, size: [0.08, 0.05, 0.36], at: [0.22, 0.89, 0], mirror: true, color: "#ffd230"}
    - {shape: box, size: [0.24, 0.08, 0.02], at: [0, 1.01, -0.125], color: "#fffaf0", glow: 0.25}
    - {shape: box, size: [0.08, 0.24, 0.02], at: [0, 1.01, -0.125], color: "#fffaf0", glow: 0.25}
    - {use: _buoy, size: 0.38, at: [0.35, 0.3, 0.22], turn: [-12, 30, 45]}
