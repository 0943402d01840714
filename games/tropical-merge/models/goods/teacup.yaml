models:
  teacup:
    - {shape: lathe, points: [[0.2, 0], [0.38, 0.06], [0.37, 0.08], [0.18, 0.04]], sides: 24, color: "#e83a82", color_to: "#ff8fbc", gloss: 0.7}
    - {shape: ring, size: 0.78, thickness: 0.04, at: [0, 0.07, 0], sides: 24, color: "#ffffff", glow: 0.2}
    - {shape: lathe, curved: true, points: [[0.12, 0.04], [0.2, 0.13], [0.255, 0.27], [0.27, 0.41]], sides: 20, color: "#e83a82", color_to: "#ff8fbc", gloss: 0.7, glow: 0.15}
    - {shape: ring, size: 0.57, thickness: 0.09, at: [0, 0.415, 0], sides: 20, color: "#ffffff", gloss: 0.6, glow: 0.2}
    - {size: [0.49, 0.02, 0.49], at: [0, 0.415, 0], color: "#a8480f", gloss: 0.5}
    - {shape: ring, size: 0.25, thickness: 0.24, turn: [90, 0, 0], at: [0.31, 0.28, 0], color: "#ffffff", gloss: 0.6, glow: 0.2}
    - {size: [0.07, 0.07, 0.03], turn: [12, 0, 0], at: [0, 0.27, 0.252], copies: 10, spin: [0, 36, 0], sides: 8, color: "#ffffff", glow: 0.4}
    - {shape: tube, curved: true, points: [[-0.07, 0.47, 0], [-0.11, 0.57, 0], [-0.05, 0.67, 0], [-0.08, 0.77, 0]], thickness: [0.03, 0.065, 0.015], copies: 2, step: [0.15, 0, 0], sides: 6, color: "#ffffff", glow: 0.8}  # steam
