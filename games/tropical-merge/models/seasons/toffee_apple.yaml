models:
  toffee_apple:
    - {shape: lathe, points: [[0.24, 0], [0.37, 0.09]], sides: 18, smooth: false, color: "#ffffff", glow: 0.3}  # paper case
    - {size: [0.62, 0.1, 0.6], at: [0, 0.1, 0], color: "#c9690f", gloss: 0.9}
    - {shape: lathe, curved: true, points: [[0.15, 0.08], [0.28, 0.24], [0.31, 0.42], [0.21, 0.57], [0.08, 0.58], [0, 0.53]], sides: 20, color: "#d40f26", color_to: "#ff2a3a", gloss: 1, glow: 0.2}
    - {shape: lathe, curved: true, points: [[0.275, 0.51], [0.235, 0.57], [0.14, 0.605], [0, 0.56]], sides: 20, color: "#d9780f", color_to: "#ffb42e", gloss: 1}  # toffee
    - {size: [0.12, 0.18, 0.07], turn: [-22, 0, 0], at: [0, 0.48, 0.27], copies: 7, spin: [0, 51.4, 0], sides: 10, color: "#d0700c", color_to: "#e88f1a", gloss: 1}  # drips
    - {shape: tube, points: [[0, 0.54, 0], [0.08, 1, -0.04]], thickness: 0.07, sides: 8, color: "#b87430", color_to: "#8f5226"}
    - {use: _ribbon, size: 0.7, turn: [-25, 0, -10], at: [0.045, 0.8, 0.02], color: "#2fb83a"}
