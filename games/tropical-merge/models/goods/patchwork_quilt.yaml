models:
  patchwork_quilt:
    - {use: _patchwork_quilt, size: [0.96, 1.05, 0.88], turn: [0, -16, 0], at: [-0.01, 0, 0]}
  _patchwork_quilt_patch:
    - {shape: box, size: [0.2, 0.21, 0.085], round: 0.035, glow: 0.2}
  _patchwork_quilt_warm:  # One row of patches.
    - {use: _patchwork_quilt_patch, at: [-0.27, 0, 0], color: "#f5303f"}
    - {use: _patchwork_quilt_patch, at: [-0.09, 0, 0], color: "#fff2dc"}
    - {use: _patchwork_quilt_patch, at: [0.09, 0, 0], color: "#2a8cf0"}
    - {use: _patchwork_quilt_patch, at: [0.27, 0, 0], color: "#ffc21f"}
    - {use: _nature_pink, size: [0.14, 0.14, 0.06], at: [-0.09, 0, 0.045]}
    - {shape: box, size: [0.045, 0.014, 0.02], at: [0, -0.06, 0.04], copies: 3, step: [0, 0.06, 0], color: "#ffffff", glow: 0.4}  # stitches
  _patchwork_quilt_cool:
    - {use: _patchwork_quilt_patch, at: [-0.27, 0, 0], color: "#14c0b8"}
    - {use: _patchwork_quilt_patch, at: [-0.09, 0, 0], color: "#ff8a1f"}
    - {use: _patchwork_quilt_patch, at: [0.09, 0, 0], color: "#ff6fb0"}
    - {use: _patchwork_quilt_patch, at: [0.27, 0, 0], color: "#9a4ff0"}
    - {size: [0.04, 0.04, 0.02], at: [0.23, 0.04, 0.042], copies: 2, step: [0.08, -0.08, 0], mirror: true, sides: 6, color: "#ffffff", glow: 0.4}
  _patchwork_quilt:  # Draped over a rack.
    - {shape: box, size: [0.075, 0.92, 0.075], at: [0.43, 0.46, -0.2], mirror: true, color: "#7f4017", color_to: "#b8661f"}
    - {shape: box, size: [0.085, 0.07, 0.36], at: [0.43, 0.035, -0.18], mirror: true, color: "#7f4017"}
    - {size: 0.13, at: [0.43, 0.96, -0.2], mirror: true, sides: 10, color: "#b8661f", gloss: 0.5}
    - {shape: box, size: [0.86, 0.06, 0.06], at: [0, 0.79, -0.2], color: "#975020"}
    - {use: _patchwork_quilt_cool, turn: [20, 180, 0], at: [0, 0.72, -0.3]}
    - {use: _patchwork_quilt_warm, turn: [-75, 0, 180], at: [0, 0.84, -0.2]}
    - {use: _patchwork_quilt_cool, turn: [-25, 0, 0], at: [0, 0.72, -0.08]}
    - {use: _patchwork_quilt_warm, turn: [-10, 0, 0], at: [0, 0.535, -0.02]}
    - {use: _patchwork_quilt_cool, size: [1.02, 1, 1], turn: [-20, 0, 180], at: [0, 0.345, 0.03]}
    - {use: _patchwork_quilt_warm, size: [1.05, 1, 1], turn: [-48, 0, 180], at: [0, 0.185, 0.13]}
    - {use: _patchwork_quilt_cool, size: [1.08, 1, 1], turn: [-74, 0, 0], at: [0, 0.09, 0.29]}
    - {size: [0.12, 0.07, 0.13], at: [-0.35, 0.05, 0.41], copies: 8, step: [0.1, 0, 0], sides: 8, color: "#ffffff", glow: 0.3}  # frill
