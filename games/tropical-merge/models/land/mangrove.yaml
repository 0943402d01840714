models:
  mangrove:
    - {size: [0.86, 0.03, 0.66], at: [0, 0.01, 0], color: "#2a9a94", gloss: 0.6}
    - {shape: tube, curved: true, points: [[0, 0.42, 0], [0.07, 0.36, 0.15], [0.12, 0.2, 0.26], [0.14, 0, 0.29]], thickness: [0.09, 0.055], sides: 6, copies: 7, spin: [0, 51.4, 0], color: "#54361f", color_to: "#94683c"}  # stilt roots
    - {shape: tube, curved: true, points: [[0, 0.34, 0], [-0.02, 0.6, 0], [0.02, 0.9, 0]], thickness: [0.17, 0.11], sides: 8, color: "#8a5f36"}
    - {shape: tube, points: [[0, 0.56, 0], [0.26, 0.84, 0]], thickness: 0.07, sides: 6, mirror: true, color: "#8a5f36"}
    - {size: [0.62, 0.36, 0.48], at: [0, 1.08, -0.04], color: "#0b5c42", color_to: "#45b850"}
    - {size: [0.44, 0.28, 0.38], at: [0.29, 0.92, 0], mirror: true, color: "#0b5c42", color_to: "#3aa84a"}
    - {size: [0.36, 0.23, 0.3], at: [-0.04, 0.96, 0.17], color: "#0b5c42", color_to: "#52c455"}
    - {shape: tube, points: [[0.32, 0.85, 0.1], [0.33, 0.6, 0.1]], thickness: [0.055, 0.02], sides: 6, copies: 2, step: [0.1, 0.04, -0.04], mirror: true, color: "#7fb85a"}  # hanging moss
