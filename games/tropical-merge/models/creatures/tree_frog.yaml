models:
  tree_frog:
    - {use: _frog_skin, size: 1.05, color: "#6fdc24"}
    - {use: _frog_marks, size: 1.05}
    - {size: [0.22, 0.22, 0.16], turn: [-28, 0, 0], at: [0.18, 0.685, 0.145], mirror: true, color: "#ff3326", gloss: 0.6, glow: 0.3}
    - {use: _critter_eye, size: 0.15, turn: [-28, 0, 0], at: [-0.178, 0.712, 0.195], copies: 2, step: [0.356, 0, 0]}
    - {size: [0.08, 0.16, 0.1], turn: [0, 0, -28], at: [0.265, 0.18, 0.125], mirror: true, color: "#2a8cf5"}  # blue flanks
