models:
  dovecote:
    - {shape: lathe, points: [[0.32, 0], [0.3, 0.05], [0.11, 0.09], [0.09, 0.16], [0.22, 0.24]], sides: 12, color: "#6a3fb8", color_to: "#9a6ae8"}
    - {shape: cylinder, size: [0.62, 0.58, 0.62], at: [0, 0.53, 0], sides: 6, smooth: false, color: "#fff0dc", color_to: "#ffffff", glow: 0.4}
    - {shape: cylinder, size: [0.86, 0.045, 0.8], at: [0, 0.23, 0], sides: 18, color: "#ff6fa5"}
    - {shape: cylinder, size: [0.68, 0.035, 0.68], at: [0, 0.51, 0], sides: 18, color: "#ff6fa5"}
    - {use: _dovecote_hole, size: [1, 0.8, 1], at: [0, 0.35, 0.265], copies: 6, spin: [0, 60, 0]}
    - {use: _dovecote_hole, size: [1, 0.8, 1], at: [0, 0.62, 0.265], copies: 6, spin: [0, 60, 0]}
    - {shape: lathe, points: [[0.36, 0.82], [0.37, 0.85], [0.17, 0.97], [0.02, 1.12]], sides: 12, smooth: false, color: "#7a35d6", color_to: "#c07aff"}
    - {size: 0.1, at: [0, 1.12, 0], color: "#ffc61f", gloss: 0.7}
    - {use: _songbird_dove, size: 0.28, at: [0.33, 0.25, 0.24]}
    - {use: _songbird_dove, size: [-0.3, 0.3, 0.3], at: [-0.3, 0.86, 0.12]}
  _songbird_dove:
    - {use: _songbird_skin, color: "#ffffff"}
    - {use: _songbird_face}
  _dovecote_hole:
    - {shape: box, size: [0.18, 0.22, 0.05], round: 0.08, color: "#ff6fa5"}
    - {size: [0.14, 0.19, 0.05], at: [0, 0, 0.02], color: "#3a1c48"}
