models:
  wooden_chest:
    - {use: _wooden_chest_body, size: 0.94, turn: [0, -24, 0]}
  _chest_lock:
    - {shape: box, size: [0.18, 0.21, 0.06], round: 0.03, color: "#ffb310", color_to: "#ffe04d", gloss: 0.7}
    - {size: [0.065, 0.065, 0.03], at: [0, 0.02, 0.03], sides: 8, color: "#2b1c14"}
    - {shape: box, size: [0.03, 0.08, 0.02], at: [0, -0.025, 0.03], color: "#2b1c14"}
  _wooden_chest_body:
    - {use: _chest_shell, color: "#b86226"}
    - {shape: box, size: [0.725, 0.015, 0.485], at: [0, 0.15, 0], copies: 2, step: [0, 0.1, 0], color: "#5f3015"}  # plank seams
    - {shape: cylinder, size: [0.016, 0.72, 0.016], turn: [0, 0, 90], at: [0, 0.535, 0.18], copies: 2, step: [0, 0.07, -0.14], sides: 6, color: "#5f3015"}
    - {use: _chest_bands, color: "#4a5570"}
    - {use: _chest_lock, at: [0, 0.34, 0.27]}
