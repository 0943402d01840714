models:
  golden_admiral:
    - {shape: box, size: [0.7, 0.08, 0.52], at: [0, 0.04, 0], color: "#c4cde0", color_to: "#ffffff"}
    - {shape: box, size: [0.56, 0.26, 0.4], at: [0, 0.2, 0], color: "#1c2a78", color_to: "#3058c8", gloss: 0.5}
    - {shape: box, size: [0.62, 0.05, 0.44], at: [0, 0.34, 0], color: "#3058c8", gloss: 0.5}
    - {use: _star, size: 0.17, at: [0, 0.17, 0.21]}
    - {size: [0.56, 0.36, 0.36], at: [0, 0.58, 0], sides: 20, color: "#e8900c", color_to: "#ffe24d", gloss: 0.8, glow: 0.2}
    - {shape: tube, points: [[0.18, 0.56, 0], [0.36, 0.53, 0], [0.4, 0.38, 0]], curved: true, thickness: [0.08, 0.075, 0.03], sides: 8, copies: 3, step: [-0.07, -0.01, 0.07], mirror: true, color: "#e8900c", color_to: "#ffe24d", gloss: 0.8, glow: 0.2}
    - {shape: tube, points: [[0.2, 0.62, 0], [0.36, 0.66, 0.04], [0.41, 0.76, 0.08]], curved: true, thickness: 0.09, sides: 8, mirror: true, color: "#e8900c", color_to: "#ffe24d", gloss: 0.8, glow: 0.2}
    - {use: _golden_admiral_claw, size: 0.9, at: [0.41, 0.77, 0.08], turn: [-20, 0, -12], mirror: true}
    - {size: 0.15, at: [0.09, 0.76, 0.12], mirror: true, color: "#fff4b8", gloss: 0.7, glow: 0.3}
    - {size: 0.075, at: [0.085, 0.78, 0.175], mirror: true, color: "#5a2c08", gloss: 0.8}
    - {shape: tube, points: [[-0.08, 0.63, 0.17], [0, 0.59, 0.182], [0.08, 0.63, 0.17]], curved: true, thickness: 0.025, sides: 6, color: "#7a3c08"}
    - {use: _golden_admiral_hat, at: [0, 0.81, 0.04], turn: [-20, 0, 0]}
    - {use: _sparkle, size: 0.18, at: [-0.26, 1.2, 0]}
  _golden_admiral_claw:
    - {shape: tube, points: [[-0.02, -0.02, 0], [0.08, 0.07, 0], [0.09, 0.19, 0], [0.01, 0.3, 0]], curved: true, thickness: [0.13, 0.17, 0.12, 0.02], sides: 10, color: "#e8900c", color_to: "#ffe24d", gloss: 0.8, glow: 0.2}
    - {shape: tube, points: [[0.02, 0, 0], [-0.08, 0.08, 0], [-0.09, 0.23, 0]], curved: true, thickness: [0.13, 0.11, 0.02], sides: 10, color: "#e8900c", color_to: "#ffe24d", gloss: 0.8, glow: 0.2}
  _golden_admiral_hat:
    - {shape: slab, points: [[-0.31, -0.02], [0, 0.01], [0.31, -0.02], [0.19, 0.11], [0.11, 0.24], [0, 0.28], [-0.11, 0.24], [-0.19, 0.11]], curved: true, thickness: 0.08, round: 0.04, color: "#c87408", color_to: "#f5b020", gloss: 0.8, glow: 0.15}
    - {shape: tube, points: [[-0.31, -0.01, 0.04], [-0.19, 0.11, 0.04], [-0.11, 0.24, 0.04], [0, 0.28, 0.04], [0.11, 0.24, 0.04], [0.19, 0.11, 0.04], [0.31, -0.01, 0.04]], curved: true, thickness: 0.045, sides: 8, color: "#fff07a", gloss: 0.8, glow: 0.3}
    - {use: _gem, size: 0.11, at: [0, 0.13, 0.09]}
