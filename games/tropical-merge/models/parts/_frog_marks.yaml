models:
  _frog_marks:
    - {size: [0.31, 0.32, 0.2], at: [0, 0.2, 0.13], color: "#fff3b0", glow: 0.35}  # belly
    - {shape: tube, curved: true, points: [[-0.17, 0.5, 0.222], [-0.09, 0.455, 0.252], [0.09, 0.455, 0.252], [0.17, 0.5, 0.222]], thickness: 0.028, sides: 6, color: "#4a1424"}
    - {size: [0.09, 0.06, 0.04], turn: [0, 40, 0], at: [0.23, 0.48, 0.18], mirror: true, sides: 8, color: "#ff8fa8", glow: 0.4}  # cheeks
    - {use: _frog_toes, at: [0.13, 0, 0.21], mirror: true}
    - {use: _frog_toes, turn: [0, 45, 0], at: [0.29, 0, 0.08], mirror: true}
  _frog_toes:
    - {shape: tube, points: [[0, 0.03, 0], [-0.06, 0.02, 0.08]], thickness: 0.04, sides: 6, copies: 3, spin: [0, 40, 0], color: "#ff7a14"}
    - {size: 0.06, at: [-0.065, 0.025, 0.085], copies: 3, spin: [0, 40, 0], sides: 8, color: "#ff8f1f", gloss: 0.5}
