models:
  _lantern_tower_roof:
    - {shape: lathe, points: [[0.37, 0], [0.38, 0.025], [0.22, 0.08], [0.1, 0.16], [0.03, 0.25]], sides: 4, smooth: false, color: "#0c7f8f", color_to: "#2fd8cc"}
    - {shape: tube, points: [[0.02, 0.25, 0.02], [0.08, 0.15, 0.08], [0.18, 0.07, 0.18], [0.27, 0.04, 0.27], [0.3, 0.09, 0.3]], curved: true, thickness: 0.035, sides: 6, copies: 4, spin: [0, 90, 0], color: "#ffc020"}
    - {shape: ball, size: 0.08, at: [0, 0.28, 0], color: "#ffc020", gloss: 0.6}
