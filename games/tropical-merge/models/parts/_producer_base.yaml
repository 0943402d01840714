models:
  _producer_base:  # Things stand on it at y = 0.08.
    - {shape: cylinder, size: [0.96, 0.06, 0.96], at: [0, 0.03, 0], sides: 28, color: "#067f8c"}
    - {shape: cylinder, size: [0.88, 0.08, 0.88], at: [0, 0.04, 0], sides: 28, color: "#d8f7e6"}
    - {shape: ring, thickness: 0.09, at: [0, 0.07, 0], sides: 28, color: "#08a8ae", color_to: "#22dcd0", gloss: 0.6, glow: 0.15}
