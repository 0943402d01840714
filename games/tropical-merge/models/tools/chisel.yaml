models:
  chisel:
    - {use: _chisel_body, size: [1.15, 1, 1.15], turn: [-18, 0, -38], at: [-0.13, 0.13, 0.12]}
    - {use: _rock, size: [0.26, 0.16, 0.22], at: [-0.2, 0.06, 0.04]}
    - {use: _rock, size: 0.1, at: [0.08, 0.05, 0.2]}
  _chisel_body:
    - {shape: slab, points: [[-0.095, 0.06], [0.095, 0.06], [0.075, 0.24], [0.04, 0.36], [-0.04, 0.36], [-0.075, 0.24]], thickness: 0.06, round: 0, color: "#7890b8", color_to: "#566c94", gloss: 0.7}
    - {shape: box, size: [0.195, 0.08, 0.06], round: 0.008, turn: [20, 0, 0], at: [0, 0.03, -0.005], color: "#f0f7ff", glow: 0.5}  # bevel
    - {shape: lathe, curved: true, points: [[0.06, 0.38], [0.075, 0.46], [0.1, 0.6], [0.075, 0.7]], color: "#f0560f", color_to: "#ff8f24", gloss: 0.5}
    - {shape: cylinder, size: [0.16, 0.06, 0.16], at: [0, 0.38, 0], copies: 2, step: [0, 0.32, 0], color: "#566c94", gloss: 0.7}
