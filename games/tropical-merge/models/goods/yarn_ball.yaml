models:
  yarn_ball:
    - {size: 0.46, at: [0, 0.26, 0], color: "#a8104f"}
    - {use: _yarn_ball_winding, size: 0.46, turn: [0, -35, 75], at: [0, 0.26, 0]}
    - {use: _yarn_ball_winding, size: [0.5, 0.42, 0.5], turn: [0, 0, -32], at: [0, 0.26, 0]}
    - {shape: tube, curved: true, points: [[0.1, 0.06, 0.1], [0.3, 0.03, 0.12], [0.29, 0.03, 0.28], [0.08, 0.03, 0.3], [-0.08, 0.03, 0.36]], thickness: 0.055, sides: 6, color: "#f53888"}
    - {shape: tube, points: [[0, 0.3, -0.05], [0.24, 0.63, -0.05]], thickness: 0.04, sides: 6, mirror: true, color: "#5f7fa8", gloss: 0.6}  # needles
    - {size: 0.08, at: [0.24, 0.63, -0.05], sides: 8, mirror: true, color: "#14b0c0", gloss: 0.6}
  _yarn_ball_winding:  # Five strands round a ball one unit wide.
    - {shape: ring, size: 1.06, thickness: 0.12, sides: 18, color: "#ff5c9e"}
    - {shape: ring, size: 1.03, thickness: 0.12, at: [0, -0.13, 0], copies: 2, step: [0, 0.26, 0], sides: 18, color: "#f53888"}
    - {shape: ring, size: 0.94, thickness: 0.13, at: [0, -0.255, 0], copies: 2, step: [0, 0.51, 0], sides: 18, color: "#ff5c9e"}
