models:
  painted_egg:
    - {use: _nature_leaf, size: [0.5, 0.3, 0.3], turn: [-65, 0, 0], at: [0, 0.02, -0.1], copies: 9, spin: [0, 40, 0]}
    - {use: _painted_egg_shell, turn: [-16, 0, -8], at: [-0.03, 0.02, 0.09]}
  _painted_egg_shell:
    - {shape: lathe, curved: true, points: [[0, 0], [0.2, 0.07], [0.29, 0.28], [0.26, 0.5], [0.15, 0.7], [0, 0.77]], sides: 24, color: "#12a8d8", color_to: "#62ecf0", gloss: 0.7}
    - {shape: lathe, curved: true, points: [[0.297, 0.27], [0.296, 0.36], [0.281, 0.45]], sides: 24, color: "#ff4f9e", gloss: 0.6}
    - {shape: tube, points: [[-0.076, 0.4, 0.284], [0, 0.32, 0.3], [0.076, 0.4, 0.284]], thickness: 0.036, sides: 6, copies: 12, spin: [0, 30, 0], color: "#ffffff", glow: 0.5}  # zigzag
    - {shape: ring, size: 0.59, thickness: 0.06, sides: 24, at: [0, 0.46, 0], color: "#ffe23d"}
    - {shape: ring, size: 0.62, thickness: 0.06, sides: 24, at: [0, 0.26, 0], color: "#ffe23d"}
    - {size: [0.085, 0.085, 0.03], turn: [-28, 0, 0], at: [0, 0.6, 0.215], copies: 8, spin: [0, 45, 0], sides: 8, color: "#8f3fe0"}
    - {size: [0.08, 0.08, 0.03], turn: [25, 0, 0], at: [0, 0.16, 0.26], copies: 10, spin: [0, 36, 0], sides: 8, color: "#ffffff"}
