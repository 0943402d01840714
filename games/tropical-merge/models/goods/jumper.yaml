models:
  jumper:
    - {use: _jumper, size: [1, 1.05, 1], turn: [-30, 0, 0], at: [0, 0.06, 0.2]}
  _jumper:
    - {shape: box, size: [0.52, 0.68, 0.2], round: 0.09, at: [0, 0.42, 0], color: "#0a8548", color_to: "#24c468"}
    - {shape: tube, curved: true, points: [[0.14, 0.66, 0], [0.29, 0.62, 0], [0.37, 0.44, 0.02], [0.4, 0.24, 0.04]], thickness: [0.2, 0.2, 0.16], sides: 10, mirror: true, color: "#0a8548", color_to: "#24c468"}
    - {shape: box, size: [0.17, 0.1, 0.17], round: 0.04, turn: [0, 0, 8], at: [0.405, 0.21, 0.04], mirror: true, color: "#ee3535"}
    - {shape: box, size: [0.075, 0.12, 0.21], round: 0.035, at: [-0.21, 0.07, 0], copies: 7, step: [0.07, 0, 0], color: "#ee3535"}  # hem
    - {shape: ring, size: [0.32, 0.4, 0.26], thickness: 0.26, turn: [40, 0, 0], at: [0, 0.77, 0.03], color: "#ee3535"}  # collar
    - {size: [0.2, 0.05, 0.16], turn: [40, 0, 0], at: [0, 0.775, 0.04], color: "#06401f"}
    - {shape: box, size: [0.52, 0.2, 0.215], at: [0, 0.46, 0], color: "#fffaf0", glow: 0.2}
    - {shape: box, size: [0.1, 0.1, 0.03], turn: [0, 0, 45], at: [-0.16, 0.46, 0.105], copies: 3, step: [0.16, 0, 0], color: "#ee3535"}
    - {size: 0.05, at: [-0.18, 0.26, 0.095], copies: 4, step: [0.12, 0, 0], sides: 6, color: "#ffd83d"}
