models:
  crystal_gate_ruin:
    - {use: _crystal_gate_ruin, turn: [0, -20, 0]}
  _crystal_gate_dull:
    - {shape: lathe, points: [[0.38, 0], [0.5, 0.72], [0, 1]], sides: 6, smooth: false, color: "#746f74", color_to: "#c0c2c0", gloss: 0}
  _crystal_gate_ruin:
    - {shape: cylinder, size: [1.04, 0.05, 0.76], at: [0, 0.025, 0], sides: 8, smooth: false, color: "#6f6962", color_to: "#8f8884", gloss: 0}
    - {shape: cylinder, size: [0.88, 0.06, 0.54], at: [0, 0.075, 0], turn: [0, 6, 2], sides: 7, smooth: false, color: "#7c7470", color_to: "#aca49a", gloss: 0}
    - {use: _building_crack, size: [0.3, 0.4, 0.06], at: [-0.04, 0.105, 0.05], turn: [-90, 180, 0]}
    - {use: _crystal_gate_dull, size: [0.22, 0.76, 0.22], at: [-0.3, 0.06, 0], turn: [0, 0, 3]}
    - {use: _crystal_gate_dull, size: [0.16, 0.44, 0.18], at: [-0.32, 0.6, 0.02], turn: [0, 0, -58]}
    - {use: _building_crack, size: [0.13, 0.26, 0.14], at: [-0.31, 0.42, 0.09]}
    - {shape: cylinder, size: [0.18, 0.42, 0.18], at: [0.31, 0.28, 0], turn: [0, 0, -8], taper: 1.2, sides: 6, smooth: false, color: "#746f74", color_to: "#b0b0b0", gloss: 0}
    - {use: _crystal_gate_dull, size: [0.11, 0.2, 0.11], at: [0.37, 0.45, -0.02], turn: [0, 0, -8]}
    - {use: _crystal_gate_dull, size: [0.16, 0.44, 0.16], at: [0.28, 0.14, 0.14], turn: [0, 25, 82]}
    - {use: _crystal_gate_dull, size: [0.14, 0.34, 0.14], at: [0.38, 0.04, 0.04], turn: [0, 0, -28], mirror: true, color: "#9a8488"}
    - {use: _building_star, size: 0.2, at: [-0.24, 0.12, 0.27], turn: [-40, 20, 20], color: "#a8966f"}
    - {use: _litter, turn: [0, -15, 0]}
