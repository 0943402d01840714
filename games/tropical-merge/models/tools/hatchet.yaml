models:
  hatchet:
    - {use: _hatchet_body, turn: [-22, 0, -32], at: [-0.17, 0.08, 0.14]}
  _hatchet_body:
    - {shape: tube, curved: true, points: [[0.02, 0, 0], [-0.01, 0.25, 0], [0.01, 0.5, 0], [0, 0.8, 0]], thickness: [0.12, 0.1, 0.11], sides: 10, color: "#b86828", color_to: "#e69a42"}
    - {shape: tube, points: [[0.02, 0, 0], [-0.01, 0.28, 0]], thickness: [0.15, 0.125], sides: 10, color: "#1a6fd6", gloss: 0.5}
    - {size: 0.17, at: [0.02, 0, 0], color: "#1a6fd6", gloss: 0.5}
    - {use: _axe_head, at: [0, 0.64, 0]}
