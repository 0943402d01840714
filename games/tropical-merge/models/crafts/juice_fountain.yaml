models:
  juice_fountain:
    - {shape: lathe, points: [[0.36, 0], [0.46, 0.08], [0.47, 0.17]], sides: 22, color: "#0a8fae", color_to: "#22d0d8", gloss: 0.6}
    - {shape: ring, size: 0.99, thickness: 0.07, at: [0, 0.18, 0], sides: 22, color: "#e8fbff", gloss: 0.7, glow: 0.3}
    - {size: [0.9, 0.06, 0.9], at: [0, 0.175, 0], sides: 22, color: "#ff7a0a", gloss: 0.7, glow: 0.35}
    - {shape: lathe, points: [[0.11, 0.18], [0.06, 0.36], [0.24, 0.43], [0.29, 0.5]], sides: 18, color: "#0a8fae", color_to: "#4ae8dc", gloss: 0.6}
    - {size: [0.53, 0.06, 0.53], at: [0, 0.5, 0], color: "#ff8a14", gloss: 0.7, glow: 0.35}
    - {shape: lathe, points: [[0.07, 0.5], [0.045, 0.64], [0.14, 0.69], [0.18, 0.75]], color: "#0a8fae", color_to: "#4ae8dc", gloss: 0.6}
    - {size: [0.32, 0.05, 0.32], at: [0, 0.75, 0], color: "#ff8a14", glow: 0.35}
    - {shape: tube, curved: true, points: [[0.22, 0.51, 0], [0.32, 0.5, 0], [0.38, 0.36, 0], [0.39, 0.18, 0]], thickness: [0.05, 0.075], sides: 8, copies: 6, spin: [0, 60, 0], color: "#ff7a0a", color_to: "#ffb024", gloss: 0.8, glow: 0.4}  # streams
    - {shape: tube, curved: true, points: [[0.13, 0.76, 0], [0.2, 0.75, 0], [0.235, 0.64, 0], [0.235, 0.5, 0]], thickness: [0.04, 0.06], sides: 8, copies: 6, spin: [0, 60, 0], color: "#ff7a0a", color_to: "#ffb024", gloss: 0.8, glow: 0.4}
    - {use: _nature_pineapple, size: 0.58, at: [0, 0.87, 0]}
    - {use: _punch_slice, size: 0.22, turn: [-25, 0, 0], at: [0, 0.2, 0.45]}
    - {use: _cherry, size: 0.12, at: [0.31, 0.24, 0.35], mirror: true}
