models:
  wind_sock:
    - {shape: cylinder, size: [0.34, 0.1, 0.34], at: [-0.3, 0.05, 0], taper: 0.75, sides: 8, smooth: false, color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: cylinder, size: [0.065, 1.1, 0.065], at: [-0.3, 0.6, 0], color: "#26386a", color_to: "#4f74b8", gloss: 0.5}
    - {size: 0.12, at: [-0.3, 1.17, 0], color: "#e8900c", color_to: "#ffe24d", gloss: 0.8, glow: 0.2}
    - {shape: tube, points: [[-0.15, 1.1, 0.03], [-0.3, 0.98, 0], [-0.2, 0.8, 0.03]], thickness: 0.025, sides: 6, color: "#fffaf0", glow: 0.25}
    - {use: _wind_sock_sleeve, at: [-0.16, 0.95, 0.03], turn: [0, 20, -100]}
  _wind_sock_sleeve:
    - {shape: cylinder, size: [0.34, 0.15, 0.34], at: [0, 0.075, 0], taper: 0.9, color: "#ff5a14", glow: 0.2}
    - {shape: cylinder, size: [0.305, 0.15, 0.305], at: [0.003, 0.22, 0], taper: 0.88, color: "#fffaf0", glow: 0.25}
    - {shape: cylinder, size: [0.27, 0.16, 0.27], at: [0.012, 0.365, 0], turn: [0, 0, -5], taper: 0.86, color: "#ff5a14", glow: 0.2}
    - {shape: cylinder, size: [0.23, 0.16, 0.23], at: [0.035, 0.51, 0], turn: [0, 0, -11], taper: 0.84, color: "#fffaf0", glow: 0.25}
    - {shape: cylinder, size: [0.195, 0.16, 0.195], at: [0.075, 0.65, 0], turn: [0, 0, -19], taper: 0.75, color: "#ff5a14", glow: 0.2}
    - {shape: cylinder, size: [0.3, 0.01, 0.3], color: "#8f2410"}  # the mouth
    - {shape: ring, size: 0.37, thickness: 0.1, sides: 18, color: "#fffaf0", glow: 0.25}
