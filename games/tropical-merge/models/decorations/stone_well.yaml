models:
  stone_well:
    - {shape: cylinder, size: [0.6, 0.3, 0.6], at: [0, 0.15, 0], color: "#4a5570"}
    - {shape: box, size: [0.22, 0.115, 0.13], at: [0, 0.06, 0.28], round: 0.035, copies: 9, spin: [0, 40, 0], color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: box, size: [0.22, 0.115, 0.13], at: [0, 0.18, -0.28], round: 0.035, copies: 9, spin: [0, 40, 0], color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: box, size: [0.23, 0.115, 0.14], at: [0, 0.3, 0.29], round: 0.035, copies: 9, spin: [0, 40, 0], color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: cylinder, size: [0.48, 0.02, 0.48], at: [0, 0.31, 0], color: "#22bdf0", gloss: 0.7, glow: 0.2}
    - {shape: box, size: [0.08, 0.68, 0.08], at: [0.3, 0.66, 0], mirror: true, color: "#8f5226", color_to: "#c9803a"}
    - {shape: box, size: [0.52, 0.06, 0.4], at: [0.2, 1.04, -0.04], turn: [0, 0, -33], mirror: true, color: "#d8302e", color_to: "#ff7048"}
    - {shape: tube, points: [[0, 1.2, -0.25], [0, 1.2, 0.18]], thickness: 0.08, sides: 8, color: "#b81830"}
    - {shape: tube, points: [[-0.3, 0.8, 0], [0.42, 0.8, 0], [0.42, 0.67, 0], [0.52, 0.67, 0]], thickness: 0.05, sides: 8, color: "#8f5226"}  # the windlass
    - {shape: cylinder, size: [0.11, 0.2, 0.11], at: [0, 0.8, 0], turn: [0, 0, 90], color: "#ffe9b0"}
    - {shape: cylinder, size: [0.03, 0.2, 0.03], at: [0, 0.7, 0.03], color: "#ffe9b0"}
    - {shape: cylinder, size: [0.14, 0.14, 0.14], at: [0, 0.55, 0.03], taper: 1.3, color: "#c9803a", color_to: "#ffb050"}
