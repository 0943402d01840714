models:
  garden_gnome:
    - {size: [0.18, 0.13, 0.26], at: [0.11, 0.06, 0.1], mirror: true, color: "#6b3a1c", gloss: 0.5}
    - {size: [0.48, 0.48, 0.4], at: [0, 0.3, 0], color: "#1f6fe8", color_to: "#45b8fc", gloss: 0.6}
    - {shape: ring, size: [0.5, 0.7, 0.43], at: [0, 0.24, 0], thickness: 0.1, color: "#4a2430"}
    - {shape: tube, points: [[0.17, 0.46, 0], [0.29, 0.34, 0.05]], thickness: 0.13, sides: 8, mirror: true, color: "#1f6fe8", color_to: "#45b8fc", gloss: 0.6}
    - {size: 0.13, at: [0.31, 0.3, 0.07], mirror: true, color: "#ffc49a"}
    - {size: [0.38, 0.36, 0.36], at: [0, 0.65, 0.02], color: "#ffc49a", glow: 0.2}
    - {shape: slab, points: [[-0.19, 0.16], [0, 0.08], [0.19, 0.16], [0.16, -0.04], [0, -0.22], [-0.16, -0.04]], curved: true, thickness: 0.04, round: 0.05, at: [0, 0.5, 0.19], turn: [-18, 0, 0], color: "#fffaf0", glow: 0.25}  # the beard
    - {size: 0.11, at: [0, 0.64, 0.23], color: "#ff8070", gloss: 0.5}
    - {use: _eye, size: 0.1, at: [0.08, 0.715, 0.17], turn: [-32, 0, 0], mirror: true}
    - {shape: tube, points: [[0, 0.75, -0.02], [0, 0.94, -0.1], [0.03, 1.1, -0.15], [0.13, 1.22, -0.17]], curved: true, thickness: [0.42, 0.27, 0.14, 0.02], color: "#d0202a", color_to: "#ff4a3a", gloss: 0.35}
    - {shape: cylinder, size: [0.07, 0.14, 0.07], at: [-0.36, 0.07, 0.2], color: "#fffaf0", glow: 0.25}  # a toadstool
    - {size: [0.22, 0.12, 0.22], at: [-0.36, 0.15, 0.2], color: "#d0202a", color_to: "#ff4a3a", gloss: 0.35}
    - {size: 0.05, at: [-0.4, 0.19, 0.24], copies: 2, step: [0.08, 0.005, -0.02], color: "#fffaf0", glow: 0.25}
