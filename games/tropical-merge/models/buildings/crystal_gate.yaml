models:
  crystal_gate:
    - {use: _crystal_gate, turn: [0, -20, 0]}
  _crystal_gate_cyan:
    - {shape: lathe, points: [[0.38, 0], [0.5, 0.74], [0, 1]], sides: 6, smooth: false, color: "#1878e8", color_to: "#8ffaff", gloss: 0.8, glow: 0.3}
  _crystal_gate_pink:
    - {shape: lathe, points: [[0.36, 0], [0.5, 0.68], [0, 1]], sides: 6, smooth: false, color: "#d828b8", color_to: "#ffb0e8", gloss: 0.8, glow: 0.3}
  _crystal_gate:
    - {shape: cylinder, size: [1.08, 0.06, 0.78], at: [0, 0.03, 0], sides: 8, smooth: false, color: "#38308f", color_to: "#6858c8"}
    - {shape: cylinder, size: [0.92, 0.06, 0.56], at: [0, 0.09, 0], sides: 8, smooth: false, color: "#5a48b0", color_to: "#9a88ec"}
    - {shape: slab, points: [[-0.26, 0], [0.26, 0], [0.26, 0.58], [0, 0.82], [-0.26, 0.58]], thickness: 0.02, round: 0, at: [0, 0.11, 0], color: "#8a38e0", color_to: "#201868", glow: 0.8}  # the night beyond
    - {shape: tube, points: [[0, 0.46, 0.02], [0.05, 0.5, 0.02], [0, 0.56, 0.02], [-0.09, 0.48, 0.02], [-0.02, 0.35, 0.02], [0.12, 0.42, 0.02], [0.11, 0.6, 0.02], [-0.06, 0.67, 0.02], [-0.18, 0.5, 0.02], [-0.1, 0.27, 0.02], [0.1, 0.22, 0.02]], curved: true, thickness: [0.045, 0.035, 0.008], sides: 6, color: "#ffc8ff", glow: 1}
    - {use: _crystal_gate_cyan, size: [0.22, 0.86, 0.22], at: [0.3, 0.1, 0], turn: [0, 0, -2], mirror: true}
    - {use: _crystal_gate_cyan, size: [0.17, 0.48, 0.19], at: [0.3, 0.72, 0.02], turn: [0, 0, 48], mirror: true}
    - {use: _crystal_gate_pink, size: [0.19, 0.4, 0.19], at: [0, 0.94, 0]}
    - {use: _crystal_gate_pink, size: [0.13, 0.28, 0.13], at: [0.12, 0.9, -0.02], turn: [0, 0, -30], mirror: true}
    - {use: _building_star, size: 0.24, at: [0, 0.95, 0.13], turn: [-12, 8, 0]}
    - {use: _crystal_gate_pink, size: [0.16, 0.48, 0.16], at: [0.38, 0.08, 0.03], turn: [0, 0, -20], mirror: true}
    - {use: _crystal_gate_pink, size: [0.12, 0.27, 0.12], at: [0.3, 0.08, 0.14], turn: [22, 0, -8], mirror: true}
    - {shape: box, size: [0.3, 0.02, 0.24], at: [0, 0.12, 0.14], round: 0.008, color: "#ffd848", glow: 0.5}
    - {shape: box, size: [0.3, 0.07, 0.14], at: [0, 0.035, 0.32], round: 0.008, color: "#ffd848", glow: 0.5}
