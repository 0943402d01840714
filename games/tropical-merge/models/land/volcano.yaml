models:
  volcano:
    - {shape: lathe, points: [[0.55, 0], [0.42, 0.16], [0.29, 0.42], [0.21, 0.7], [0.15, 0.7]], sides: 11, smooth: false, color: "#8a5a44", color_to: "#57404a"}
    - {shape: ring, size: [0.46, 0.5, 0.46], at: [0, 0.7, 0], thickness: 0.22, color: "#ff5a1a", glow: 0.7}
    - {shape: ball, size: [0.32, 0.12, 0.32], at: [0, 0.72, 0], color: "#ffd230", glow: 1}
    - {shape: tube, points: [[0, 0.7, 0.19], [0, 0.45, 0.27], [0.05, 0.2, 0.39], [0, 0.03, 0.53]], curved: true, thickness: [0.13, 0.09, 0.1, 0.13], sides: 8, turn: [0, 18, 0], color: "#ff3d14", color_to: "#ff8a1e", glow: 0.75}
    - {shape: tube, points: [[0, 0.7, 0.18], [0, 0.55, 0.235], [0, 0.42, 0.285]], curved: true, thickness: [0.12, 0.08, 0.09], sides: 8, turn: [0, -38, 0], color: "#ff3d14", color_to: "#ff7a1e", glow: 0.75}
    - {shape: ball, size: 0.11, at: [-0.18, 0.41, 0.23], color: "#ff3d14", glow: 0.75}
    - {shape: ball, size: [0.28, 0.07, 0.2], at: [0.17, 0.03, 0.52], color: "#ff4a14", color_to: "#ff9a1e", glow: 0.75}
    - {shape: ball, size: 0.08, at: [-0.13, 0.92, 0.04], color: "#ff8a1e", glow: 1}  # a spark
    - {shape: ball, size: 0.16, at: [0.02, 0.9, -0.03], color: "#c9c3d6", color_to: "#ffffff", gloss: 0}  # smoke
    - {shape: ball, size: 0.22, at: [0.11, 1.04, -0.05], color: "#c9c3d6", color_to: "#ffffff", gloss: 0}  # smoke
    - {shape: ball, size: 0.27, at: [0.01, 1.18, -0.07], color: "#c9c3d6", color_to: "#ffffff", gloss: 0}  # smoke
    - {shape: ball, size: 0.2, at: [0.18, 1.2, -0.07], color: "#c9c3d6", color_to: "#ffffff", gloss: 0}  # smoke
    - {use: bush, size: 0.3, at: [-0.38, 0, 0.33]}
    - {use: _island_tuft, size: 0.6, at: [0.48, 0, 0.2]}
