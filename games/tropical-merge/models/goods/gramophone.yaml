models:
  gramophone:
    - {shape: box, size: [0.64, 0.24, 0.64], round: 0.03, turn: [0, 35, 0], at: [0, 0.15, 0], color: "#7d2418", color_to: "#b8432a", gloss: 0.4}
    - {shape: box, size: [0.7, 0.05, 0.7], turn: [0, 35, 0], at: [0, 0.025, 0], copies: 2, step: [0, 0.235, 0], color: "#e89a1a", gloss: 0.5}
    - {shape: cylinder, size: [0.58, 0.035, 0.58], sides: 24, at: [0, 0.3, 0.02], color: "#241f33", gloss: 0.6}  # record
    - {shape: cylinder, size: [0.2, 0.04, 0.2], at: [0, 0.305, 0.02], color: "#f5303f"}
    - {shape: tube, curved: true, points: [[0.3, 0.28, -0.1], [0.37, 0.46, -0.16], [0.32, 0.63, -0.2], [0.17, 0.73, -0.18]], thickness: [0.08, 0.11], color: "#f5a400", gloss: 0.7}
    - {use: _horn, turn: [64, -42, 0], at: [0.19, 0.72, -0.2]}
    - {shape: tube, points: [[0.18, 0.15, 0.25], [0.25, 0.15, 0.36], [0.32, 0.1, 0.34], [0.38, 0.1, 0.43]], thickness: 0.05, sides: 8, color: "#ffd633", gloss: 0.6}  # crank
    - {use: _goods_note, turn: [-30, 0, -10], at: [0.38, 0.95, 0]}
  _horn:  # Its mouth is up.
    - {shape: lathe, curved: true, points: [[0.05, 0], [0.09, 0.18], [0.18, 0.33], [0.34, 0.43], [0.31, 0.43], [0.15, 0.35], [0, 0.24]], sides: 12, color: "#b85a00", color_to: "#ffc714", gloss: 0.7}
    - {shape: ring, size: 0.72, thickness: 0.08, sides: 24, at: [0, 0.43, 0], color: "#ffd633", gloss: 0.9}
    - {size: [0.22, 0.04, 0.22], at: [0, 0.33, 0], color: "#5e2a10"}  # throat
  _goods_note:
    - {size: [0.13, 0.1, 0.07], turn: [0, 0, 20], color: "#9a3cff"}
    - {shape: tube, points: [[0.05, 0, 0], [0.05, 0.22, 0]], thickness: 0.035, sides: 6, color: "#9a3cff"}
    - {size: [0.14, 0.06, 0.04], turn: [0, 0, -35], at: [0.1, 0.18, 0], color: "#9a3cff"}
