models:
  bonsai:
    - {shape: box, size: [0.1, 0.06, 0.3], at: [0.22, 0.03, 0], mirror: true, color: "#14389a"}
    - {shape: box, size: [0.62, 0.15, 0.38], round: 0.05, at: [0, 0.11, 0], color: "#1a48c4", color_to: "#2a7af0", gloss: 0.7}
    - {shape: box, size: [0.7, 0.05, 0.44], at: [0, 0.19, 0], color: "#3d94ff", gloss: 0.7}
    - {size: [0.58, 0.1, 0.34], at: [0, 0.215, 0], color: "#3c8a2c", color_to: "#7fcc3c"}
    - {shape: tube, curved: true, points: [[-0.06, 0.2, 0], [-0.04, 0.32, 0.02], [0.1, 0.46, 0.02], [-0.04, 0.65, 0], [0, 0.86, 0]], thickness: [0.22, 0.14, 0.11, 0.07], sides: 8, color: "#6b3416", color_to: "#a85a21"}
    - {shape: tube, curved: true, points: [[0.09, 0.45, 0], [0.22, 0.47, 0], [0.29, 0.56, 0]], thickness: 0.06, sides: 6, color: "#85451b"}
    - {shape: tube, curved: true, points: [[0, 0.58, 0], [-0.16, 0.55, 0], [-0.28, 0.64, 0]], thickness: 0.06, sides: 6, color: "#85451b"}
    - {use: _bonsai_pad, size: [0.52, 0.46, 0.42], at: [0.02, 0.88, -0.02]}
    - {use: _bonsai_pad, size: [0.35, 0.35, 0.3], at: [0.29, 0.58, 0]}
    - {use: _bonsai_pad, size: [0.35, 0.35, 0.3], at: [-0.28, 0.66, 0]}
