models:
  candy_cane:
    - {use: _cane, size: [1.2, 1.02, 1.2], turn: [-25, 0, -20], at: [-0.08, 0.03, 0.15]}
  _cane:
    - {shape: tube, points: [[0, 0, 0], [0, 0.7, 0]], thickness: 0.16, color: "#ffffff", gloss: 0.6}
    - {shape: cylinder, size: [0.168, 0.09, 0.168], at: [0, 0.04, 0], copies: 4, step: [0, 0.175, 0], color: "#ee1c32", gloss: 0.6}
    - {use: _crook, at: [-0.18, 0.7, 0]}
    - {use: _ribbon, size: 0.95, at: [0, 0.36, 0.09], color: "#14b04e"}
  _crook:
    - {shape: tube, points: [[0.18, 0, 0], [0.174, 0.047, 0], [0.156, 0.09, 0]], thickness: 0.168, copies: 4, spin: [0, 0, 58], color: "#ee1c32", gloss: 0.6}
    - {shape: tube, points: [[0.18, 0, 0], [0.174, 0.047, 0], [0.156, 0.09, 0], [0.127, 0.127, 0]], thickness: 0.16, turn: [0, 0, 22], copies: 3, spin: [0, 0, 58], color: "#ffffff", gloss: 0.6}
    - {size: 0.168, at: [-0.165, -0.075, 0], color: "#ee1c32", gloss: 0.6}
