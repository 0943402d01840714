models:
  ice_swan:
    - {shape: lathe, points: [[0.47, 0], [0.47, 0.07], [0.38, 0.15]], size: [1, 1, 0.8], sides: 8, smooth: false, color: "#0c3cb8", color_to: "#1a7cf0", gloss: 0.8}
    - {size: [0.72, 0.38, 0.44], at: [0, 0.31, 0], sides: 10, smooth: false, color: "#1080f0", color_to: "#7fe0ff", gloss: 0.9, glow: 0.25}
    - {shape: cone, size: [0.24, 0.32, 0.24], turn: [0, 0, -62], at: [0.33, 0.39, 0], sides: 6, smooth: false, color: "#2fa5fa", color_to: "#a8ecff", glow: 0.25}  # tail
    - {shape: tube, curved: true, points: [[-0.2, 0.3, 0.03], [-0.31, 0.48, 0.04], [-0.19, 0.74, 0.04], [-0.12, 0.95, 0.04], [-0.2, 1.06, 0.04], [-0.29, 1.01, 0.04]], thickness: [0.25, 0.14, 0.115, 0.13], sides: 10, color: "#1a94f5", color_to: "#7fe0ff", gloss: 0.9, glow: 0.25}
    - {size: [0.21, 0.17, 0.16], turn: [0, 0, 35], at: [-0.29, 1, 0.04], color: "#4fc8ff", color_to: "#8fe4ff", gloss: 0.9, glow: 0.25}
    - {shape: cone, size: [0.1, 0.18, 0.1], turn: [0, 0, 128], at: [-0.42, 0.905, 0.04], sides: 8, color: "#1240c0", gloss: 0.7}  # beak
    - {size: 0.05, at: [-0.31, 1.02, 0.11], sides: 8, color: "#0a1c66", gloss: 0.9}
    - {use: _ice_swan_wing, turn: [-14, 0, -6], at: [-0.05, 0.42, -0.1]}
    - {use: _ice_swan_wing, turn: [4, 0, -14], at: [-0.12, 0.33, 0.19]}
    - {use: _sparkle, size: 0.22, at: [0.3, 1.02, 0]}
  _ice_swan_wing:
    - {shape: lathe, points: [[0.04, 0], [0.09, 0.26], [0.075, 0.42], [0, 0.58]], sides: 6, smooth: false, turn: [0, 0, -8], copies: 4, spin: [0, 0, -19], step: [0, -0.02, 0.015], color: "#1080f0", color_to: "#b8f2ff", gloss: 0.9, glow: 0.25}
