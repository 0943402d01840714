models:
  snow_globe:
    - {shape: lathe, points: [[0.37, 0], [0.37, 0.06], [0.31, 0.12], [0.28, 0.24]], sides: 24, color: "#d0202a", color_to: "#ff4a3a", gloss: 0.35}
    - {shape: ring, size: 0.62, at: [0, 0.24, 0], thickness: 0.1, sides: 24, color: "#e8900c", color_to: "#ffe24d", gloss: 0.8, glow: 0.2}
    - {use: _star, size: 0.15, at: [0, 0.12, 0.34], turn: [-25, 0, 0]}
    - {use: _snow_globe_scene, at: [0, 0.64, 0.06], turn: [-32, 0, 0]}
  _snow_globe_scene:  # Flattened toward the viewer, because solids cannot be see-through.
    - {size: [0.82, 0.82, 0.1], sides: 28, color: "#8adcff", color_to: "#2578e8", gloss: 0.3, glow: 0.5}
    - {shape: ring, size: 0.85, turn: [90, 0, 0], thickness: 0.04, sides: 32, color: "#c8f0ff", glow: 0.6}
    - {shape: slab, points: [[-0.33, -0.22], [-0.15, -0.16], [0.14, -0.17], [0.33, -0.22], [0.19, -0.36], [0, -0.4], [-0.19, -0.36]], curved: true, thickness: 0.05, at: [0, 0, 0.04], color: "#ffffff", glow: 0.5}
    - {shape: cone, size: [0.36, 0.22, 0.1], at: [0, -0.08, 0.07], color: "#0d7b40", color_to: "#45c043", glow: 0.3}
    - {shape: cone, size: [0.28, 0.2, 0.1], at: [0, 0.03, 0.08], color: "#0d7b40", color_to: "#45c043", glow: 0.3}
    - {shape: cone, size: [0.2, 0.17, 0.1], at: [0, 0.13, 0.09], color: "#0d7b40", color_to: "#45c043", glow: 0.3}
    - {use: _star, size: 0.14, at: [0, 0.23, 0.1]}
    - {size: 0.05, at: [0.3, -0.08, 0.04], sides: 8, copies: 4, spin: [0, 0, 29], color: "#ffffff", glow: 1}
    - {size: 0.045, at: [0.18, 0.06, 0.05], sides: 8, mirror: true, color: "#ffffff", glow: 1}
    - {size: 0.05, at: [-0.28, -0.07, 0.04], sides: 8, color: "#ffffff", glow: 1}
    - {shape: tube, points: [[-0.32, 0.08, 0.04], [-0.26, 0.22, 0.04], [-0.13, 0.31, 0.04]], curved: true, thickness: [0.02, 0.06, 0.02], sides: 8, color: "#ffffff", glow: 1}  # a glint
