models:
  lantern_post:
    - {shape: cylinder, size: [0.34, 0.12, 0.34], at: [-0.2, 0.06, 0], sides: 8, taper: 0.8, smooth: false, color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: box, size: [0.11, 1.1, 0.11], at: [-0.2, 0.6, 0], color: "#8f5226", color_to: "#c9803a"}
    - {shape: box, size: [0.6, 0.08, 0.08], at: [0.01, 1.06, 0], color: "#c9803a"}
    - {shape: tube, points: [[-0.2, 0.84, 0], [0, 1.05, 0]], thickness: 0.05, sides: 8, color: "#8f5226"}
    - {shape: ball, size: 0.14, at: [-0.2, 1.18, 0], color: "#19bfc4"}
    - {shape: cylinder, size: [0.03, 0.14, 0.03], at: [0.2, 0.97, 0], color: "#8f5226"}
    - {shape: ball, size: [0.34, 0.36, 0.34], at: [0.2, 0.7, 0], color: "#ff8a14", color_to: "#ffe86a", glow: 0.8}
    - {shape: cone, size: [0.34, 0.13, 0.34], at: [0.2, 0.9, 0], color: "#f0483e"}
    - {shape: cylinder, size: [0.17, 0.06, 0.17], at: [0.2, 0.52, 0], color: "#f0483e"}
    - {shape: cone, size: [0.08, 0.14, 0.08], at: [0.2, 0.42, 0], color: "#f0483e"}  # a tassel
    - {use: bush, size: 0.32, at: [-0.06, 0, 0.14]}
