models:
  vent:
    pitch: 45
    shadow: false
    parts:
      - {shape: cylinder, size: [0.94, 0.02, 0.94], sides: 20, at: [0, 0.01, 0], color: "#3d2a2c"}
      - {shape: ring, size: [0.84, 0.3, 0.84], thickness: 0.08, sides: 20, at: [0, 0.02, 0], color: "#ff5a0f", glow: 1}
      - {size: [0.21, 0.075, 0.16], at: [0, 0.037, 0.45], copies: 7, spin: [0, 51.4, 0], sides: 6, smooth: false, color: "#24202b", color_to: "#5a5262"}
      - {size: [0.17, 0.065, 0.14], turn: [0, 40, 0], at: [0.195, 0.033, 0.405], copies: 7, spin: [0, 51.4, 0], sides: 5, smooth: false, color: "#24202b", color_to: "#48414f"}
      - {shape: slab, points: [[-0.07, 0], [0.08, 0], [0.1, 0.14], [0.02, 0.24], [0.05, 0.38], [-0.05, 0.23], [0.01, 0.13]], thickness: 0.01, round: 0, turn: [-90, 15, 0], at: [0, 0.025, 0], copies: 5, spin: [0, 72, 0], color: "#ff7a14", glow: 1}
      - {size: [0.2, 0.02, 0.2], at: [0, 0.032, 0], sides: 5, color: "#ffd83d", glow: 1}
