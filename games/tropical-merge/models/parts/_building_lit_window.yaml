models:
  _building_lit_window:
    - {shape: box, size: [1, 1, 0.2], round: 0.08, color: "#7a4020"}
    - {shape: box, size: [0.78, 0.78, 0.26], color: "#ffa818", color_to: "#fff08a", glow: 1}
    - {shape: box, size: [0.08, 0.8, 0.3], copies: 2, spin: [0, 0, 90], color: "#7a4020"}
