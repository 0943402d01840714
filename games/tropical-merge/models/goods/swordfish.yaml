models:
  swordfish:
    - {shape: cylinder, size: [0.9, 0.05, 0.66], sides: 24, at: [0.04, 0.025, 0], color: "#19b8ee", gloss: 0.4}
    - {shape: ring, size: [0.6, 0.6, 0.42], thickness: 0.1, sides: 20, at: [0.1, 0.06, 0], color: "#dcf8ff"}  # ripple
    - {size: [0.08, 0.17, 0.08], turn: [0, 0, 35], at: [-0.2, 0.18, 0.1], copies: 2, step: [-0.13, 0.1, 0], color: "#7fe4ff", gloss: 0.8}  # spray
    - {use: _swordfish, size: 1.04, turn: [-25, 0, -30], at: [0.02, 0.54, 0.08]}
  _swordfish:
    - {shape: tube, curved: true, points: [[-0.3, 0.14, 0], [-0.14, 0.14, 0], [0.05, 0.11, 0], [0.22, 0.02, 0], [0.33, -0.13, 0]], thickness: [0.08, 0.27, 0.34, 0.31, 0.2, 0.07], size: [1, 1, 0.75], color: "#35b5ff", color_to: "#1442c9", gloss: 0.6}
    - {shape: tube, curved: true, points: [[-0.28, 0.09, 0.02], [-0.14, 0.06, 0.04], [0.03, 0.03, 0.05], [0.18, -0.03, 0.03], [0.3, -0.13, 0.01]], thickness: [0.05, 0.17, 0.22, 0.2, 0.13, 0.03], size: [1, 1, 0.85], color: "#e3f7ff", glow: 0.3}  # belly
    - {shape: cone, size: [0.1, 0.44, 0.09], turn: [0, 0, 90], at: [-0.47, 0.15, 0], color: "#1f57d6", color_to: "#1b3596", gloss: 0.6}  # sword
    - {shape: slab, points: [[-0.15, 0.22], [-0.09, 0.42], [0.05, 0.53], [0.06, 0.41], [0.18, 0.42], [0.17, 0.3], [0.28, 0.28], [0.25, 0.08]], thickness: 0.02, color: "#2a3fd0", color_to: "#a04dff"}  # sail
    - {shape: slab, points: [[0, 0.05], [0.17, 0], [0.27, -0.15], [0.1, -0.09], [0, -0.08], [-0.1, -0.09], [-0.27, -0.15], [-0.17, 0]], thickness: 0.03, turn: [0, 0, 32], at: [0.34, -0.15, 0], color: "#2a3fd0"}
    - {shape: slab, points: [[-0.08, 0.07], [0.03, 0.07], [0.07, -0.14]], thickness: 0.02, at: [0, 0, 0.15], color: "#2a3fd0"}
    - {use: _eye, size: 0.115, at: [-0.17, 0.17, 0.095]}
