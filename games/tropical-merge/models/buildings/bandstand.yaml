models:
  bandstand:
    - {use: _bandstand, turn: [0, -45, 0]}
  _island_note:
    - {shape: ball, size: [0.12, 0.095, 0.06], at: [-0.09, 0, 0], copies: 2, step: [0.17, 0.03, 0], color: "#ffffff"}
    - {shape: box, size: [0.032, 0.2, 0.04], at: [-0.045, 0.1, 0], copies: 2, step: [0.17, 0.03, 0], color: "#ffffff"}
    - {shape: box, size: [0.2, 0.06, 0.04], at: [0.04, 0.2, 0], turn: [0, 0, 10], color: "#ffffff"}
  _bandstand:
    - {shape: cylinder, size: [0.94, 0.14, 0.94], at: [0, 0.07, 0], sides: 8, smooth: false, color: "#e8dcc8", color_to: "#fffaf0"}
    - {shape: cylinder, size: [0.86, 0.02, 0.86], at: [0, 0.15, 0], sides: 8, smooth: false, color: "#c9803a"}
    - {shape: box, size: [0.3, 0.07, 0.16], at: [0.34, 0.035, 0.34], turn: [0, 45, 0], color: "#ff5fa2"}
    - {shape: cylinder, size: [0.055, 0.56, 0.055], at: [0.36, 0.43, 0.15], copies: 8, spin: [0, 45, 0], color: "#fffaf0"}
    - {shape: box, size: [0.3, 0.035, 0.035], at: [0, 0.29, 0.36], copies: 7, spin: [0, -45, 0], color: "#19bfc4"}
    - {shape: lathe, points: [[0.5, 0.7], [0.5, 0.75], [0.3, 0.85], [0.14, 0.99], [0.03, 1.04]], sides: 8, smooth: false, color: "#7a3fd0", color_to: "#c07af5"}
    - {shape: ball, size: [0.1, 0.11, 0.04], at: [0, 0.69, 0.46], copies: 12, spin: [0, 30, 0], color: "#ffd230"}  # bunting
    - {shape: ball, size: [0.1, 0.11, 0.04], at: [0.12, 0.69, 0.445], turn: [0, 15, 0], copies: 12, spin: [0, 30, 0], color: "#ff5fa2"}
    - {use: _island_note, at: [0.04, 1.08, -0.04], turn: [0, 45, 0], color: "#ffd230"}
    - {shape: cylinder, size: [0.24, 0.15, 0.24], at: [0.1, 0.24, 0.1], color: "#f0483e"}  # a drum
    - {shape: cylinder, size: [0.26, 0.03, 0.26], at: [0.1, 0.32, 0.1], color: "#fffaf0"}
    - {shape: ring, size: 0.27, at: [0.1, 0.18, 0.1], thickness: 0.12, color: "#ffd230"}
