models:
  moon_mobile:
    - {shape: lathe, points: [[0.2, 0], [0.19, 0.05], [0.04, 0.09]], at: [-0.25, 0, -0.05], color: "#32289a", color_to: "#6a5af0", gloss: 0.6}
    - {shape: tube, curved: true, points: [[-0.27, 0.05, -0.05], [-0.41, 0.45, -0.05], [-0.34, 0.88, -0.05], [-0.05, 1.06, -0.02], [0.08, 1.03, 0]], thickness: 0.06, sides: 8, color: "#4535c4", color_to: "#7a5af5", gloss: 0.6}
    - {shape: tube, curved: true, points: [[-0.22, 0.86, 0.04], [0.08, 0.98, 0], [0.39, 0.86, 0.04]], thickness: 0.045, sides: 8, color: "#ff5f9e"}
    - {shape: cylinder, size: [0.02, 0.24, 0.02], at: [0.08, 0.92, 0], sides: 6, color: "#32289a"}
    - {shape: cylinder, size: [0.02, 0.2, 0.02], at: [0.39, 0.76, 0.04], sides: 6, color: "#32289a"}
    - {shape: cylinder, size: [0.02, 0.5, 0.02], at: [0.27, 0.66, -0.03], sides: 6, color: "#32289a"}
    - {shape: tube, curved: true, points: [[0.13, 0.81, 0.04], [-0.08, 0.74, 0.06], [-0.16, 0.53, 0.1], [-0.03, 0.33, 0.14], [0.24, 0.36, 0.14]], thickness: [0.01, 0.19, 0.27, 0.21, 0.01], sides: 12, color: "#2a8cf5", color_to: "#8fe8ff", gloss: 0.4, glow: 0.4}
    - {use: _critter_smile, size: 0.09, turn: [-25, 0, 0], at: [-0.15, 0.6, 0.22]}  # sleeping eye
    - {size: [0.07, 0.05, 0.03], at: [-0.15, 0.52, 0.235], sides: 8, color: "#ff7d8c", glow: 0.4}
    - {use: _star, size: 0.23, turn: [-20, 0, 0], at: [0.38, 0.62, 0.06], color: "#ff9d0f"}
    - {use: _star, size: 0.24, turn: [-20, 0, 10], at: [0.3, 0.2, 0.08], color: "#ff5f9e"}
