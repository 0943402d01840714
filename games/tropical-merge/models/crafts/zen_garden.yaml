models:
  zen_garden:
    - {shape: box, size: [0.98, 0.11, 0.88], round: 0.04, at: [0, 0.055, 0], color: "#5f2a15", color_to: "#97481f"}
    - {shape: box, size: [0.87, 0.02, 0.77], at: [0, 0.11, 0], color: "#fff8ea", glow: 0.2}
    - {shape: ring, size: [0.54, 0.3, 0.5], thickness: 0.06, sides: 24, at: [0.14, 0.12, 0.12], color: "#a8a5bd"}  # raked rings
    - {shape: ring, size: [0.39, 0.3, 0.36], thickness: 0.08, sides: 24, at: [0.14, 0.12, 0.12], color: "#a8a5bd"}
    - {shape: box, size: [0.24, 0.016, 0.028], at: [-0.28, 0.12, 0.07], copies: 4, step: [0, 0, 0.085], color: "#a8a5bd"}
    - {size: [0.25, 0.11, 0.21], at: [0.14, 0.16, 0.12], color: "#3d4868", color_to: "#7f8cab", gloss: 0.4}  # cairn
    - {size: [0.18, 0.09, 0.15], at: [0.15, 0.25, 0.12], color: "#566380", color_to: "#98a8c4", gloss: 0.4}
    - {size: [0.11, 0.07, 0.1], at: [0.14, 0.32, 0.12], color: "#3d4868", color_to: "#7f8cab", gloss: 0.4}
    - {use: _zen_gate, size: [0.9, 1, 1], at: [0.22, 0.11, -0.25]}
    - {size: [0.3, 0.1, 0.28], at: [-0.28, 0.13, -0.19], color: "#2fae3a", color_to: "#8fe84a"}
    - {shape: tube, curved: true, points: [[-0.28, 0.12, -0.18], [-0.32, 0.34, -0.18], [-0.24, 0.55, -0.18], [-0.25, 0.8, -0.18]], thickness: [0.11, 0.06], sides: 8, color: "#6b3416"}
    - {use: _bonsai_pad, size: [0.46, 0.6, 0.42], at: [-0.25, 0.8, -0.18], color: "#ff8fc0"}  # blossom
    - {use: _bonsai_pad, size: [0.28, 0.4, 0.28], at: [-0.36, 0.58, -0.08], color: "#ff6fae"}
  _zen_gate:
    - {shape: cylinder, size: [0.075, 0.58, 0.075], at: [0.16, 0.29, 0], mirror: true, sides: 8, color: "#e8262a", glow: 0.15}
    - {shape: box, size: [0.46, 0.055, 0.06], at: [0, 0.43, 0], color: "#f5382e", glow: 0.15}
    - {shape: tube, curved: true, points: [[-0.27, 0.6, 0], [-0.14, 0.57, 0], [0.14, 0.57, 0], [0.27, 0.6, 0]], thickness: 0.075, sides: 6, color: "#f5382e", glow: 0.15}
    - {shape: tube, curved: true, points: [[-0.3, 0.66, 0], [-0.14, 0.62, 0], [0.14, 0.62, 0], [0.3, 0.66, 0]], thickness: 0.06, sides: 6, color: "#32304e"}
