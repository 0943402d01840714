models:
  paper_lantern:
    - {size: [0.72, 0.6, 0.72], at: [0, 0.58, 0], sides: 20, color: "#ff7a1c", color_to: "#f01830", glow: 0.6}
    - {shape: tube, curved: true, points: [[0, 0.3, 0.13], [0, 0.39, 0.28], [0, 0.58, 0.36], [0, 0.77, 0.28], [0, 0.86, 0.13]], thickness: 0.022, copies: 12, spin: [0, 30, 0], sides: 5, color: "#ffc83d", glow: 0.5}  # ribs
    - {shape: cylinder, size: [0.3, 0.09, 0.3], at: [0, 0.28, 0], copies: 2, step: [0, 0.6, 0], color: "#e8920c", color_to: "#ffd52e", gloss: 0.6}
    - {shape: ring, size: 0.19, thickness: 0.2, turn: [90, 0, 0], at: [0, 0.99, 0], color: "#8f0c2c"}
    - {size: 0.09, at: [0, 0.24, 0.14], sides: 8, color: "#ffd52e", gloss: 0.6}
    - {shape: cylinder, size: [0.15, 0.2, 0.15], taper: 0.4, at: [0, 0.1, 0.14], sides: 8, smooth: false, color: "#e01830", glow: 0.3}  # tassel
