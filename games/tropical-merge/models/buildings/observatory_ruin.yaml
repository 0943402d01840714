models:
  observatory_ruin:
    - {shape: cylinder, size: [0.92, 0.06, 0.92], at: [0, 0.03, 0], sides: 10, taper: 0.94, smooth: false, color: "#6f6962", color_to: "#99938a", gloss: 0}
    - {shape: cylinder, size: [0.74, 0.32, 0.74], at: [0, 0.21, 0], sides: 12, smooth: false, color: "#999083", color_to: "#d2c9b8", gloss: 0}
    - {shape: cylinder, size: [0.64, 0.02, 0.64], at: [0, 0.37, 0], color: "#3d352f"}
    - {use: _observatory_panel, at: [0, 0.37, 0], turn: [0, -45, 0], copies: 5, spin: [0, -30, 0]}
    - {use: _observatory_panel, size: [1, 0.45, 1], at: [0, 0.37, 0], turn: [0, 160, 0]}
    - {shape: tube, points: [[0.34, 0.36, 0], [0.3, 0.54, 0], [0.18, 0.67, 0], [0.02, 0.72, 0]], curved: true, thickness: 0.035, sides: 6, turn: [0, 10, 0], copies: 2, spin: [0, 45, 0], color: "#a8966f"}
    - {use: _observatory_telescope, size: 0.9, at: [0, 0.34, 0.06], turn: [50, 70, 0], color: "#a8966f"}
    - {shape: ball, size: [0.16, 0.06, 0.16], at: [0.418, 0.713, 0.212], turn: [50, 70, 0], color: "#6c7c84"}  # the dull lens
    - {use: _building_star, size: 0.17, at: [-0.3, 0.12, 0.42], turn: [-30, 0, 20], color: "#a8966f"}
    - {use: _building_boarded_door, size: [0.2, 0.27, 1], at: [-0.19, 0.06, 0.3], turn: [0, -32, 0]}
    - {use: _building_crack, size: [0.2, 0.24, 0.2], at: [0.1, 0.25, 0.335], turn: [0, 15, 0]}
    - {use: _litter, size: 1.08, turn: [0, -45, 0]}
  _observatory_panel:
    - {shape: tube, points: [[0, 0, 0.33], [0, 0.16, 0.29], [0, 0.28, 0.18], [0, 0.34, 0.04]], curved: true, thickness: [0.06, 0.055, 0.04, 0.012], size: [3.6, 1, 1], sides: 6, color: "#636a7c", color_to: "#98a0ac", gloss: 0}
