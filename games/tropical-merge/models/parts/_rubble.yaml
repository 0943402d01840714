models:
  _rubble:
    - {shape: ball, size: [0.19, 0.15, 0.17], at: [0, 0.05, 0], sides: 5, turn: [15, 20, 10], smooth: false, color: "#99938a", color_to: "#ccc5b8", gloss: 0}
    - {shape: ball, size: [0.12, 0.1, 0.12], at: [0.14, 0.03, 0.07], sides: 5, turn: [15, 50, 10], smooth: false, color: "#99938a", color_to: "#ccc5b8", gloss: 0}
    - {shape: ball, size: [0.1, 0.08, 0.1], at: [-0.09, 0.03, 0.11], sides: 5, turn: [15, 0, 10], smooth: false, color: "#99938a", color_to: "#ccc5b8", gloss: 0}
