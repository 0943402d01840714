models:
  clay_jug:
    - {shape: lathe, curved: true, points: [[0.17, 0], [0.28, 0.13], [0.3, 0.3], [0.22, 0.47], [0.14, 0.58], [0.18, 0.74]], sides: 20, color: "#b83e14", color_to: "#fa8a42", gloss: 0.35}
    - {shape: ring, size: 0.41, thickness: 0.15, at: [0, 0.74, 0], sides: 20, color: "#fa8a42"}
    - {size: [0.31, 0.03, 0.31], at: [0, 0.745, 0], color: "#4f1c0c"}
    - {shape: tube, points: [[-0.1, 0.62, 0], [-0.2, 0.72, 0], [-0.3, 0.78, 0]], thickness: [0.17, 0.15, 0.05], sides: 8, color: "#ee7838", color_to: "#fa8a42"}  # spout
    - {shape: tube, curved: true, points: [[0.14, 0.64, 0], [0.32, 0.68, 0], [0.42, 0.53, 0], [0.38, 0.36, 0], [0.27, 0.27, 0]], thickness: 0.085, sides: 8, color: "#c94e1e", color_to: "#fa8a42"}
    - {shape: lathe, points: [[0.305, 0.22], [0.307, 0.3], [0.285, 0.37]], sides: 20, color: "#ffe9bd", glow: 0.2}
    - {shape: cone, size: [0.13, 0.13, 0.04], at: [0, 0.29, 0.305], copies: 12, spin: [0, 30, 0], sides: 4, color: "#0a9aa8"}
