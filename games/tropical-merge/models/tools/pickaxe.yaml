models:
  pickaxe:
    - {use: _pickaxe_body, turn: [-22, 0, -32], at: [-0.26, 0.06, 0.14]}
  _pickaxe_body:
    - {shape: cylinder, size: [0.12, 0.84, 0.12], taper: 0.85, at: [0, 0.42, 0], color: "#85451b", color_to: "#cf8232"}
    - {shape: ring, size: 0.16, thickness: 0.4, at: [0, 0.03, 0], copies: 4, step: [0, 0.06, 0], color: "#22a83c"}
    - {shape: tube, curved: true, points: [[0, 0.73, 0], [0.22, 0.69, 0], [0.42, 0.54, 0]], thickness: [0.17, 0.14, 0.015], sides: 6, mirror: true, color: "#465a85", color_to: "#9cb4d9", gloss: 0.7}
    - {shape: box, size: [0.17, 0.2, 0.18], round: 0.03, at: [0, 0.72, 0], color: "#465270", gloss: 0.6}
