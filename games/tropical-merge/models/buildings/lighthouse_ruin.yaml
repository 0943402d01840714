models:
  lighthouse_ruin:
    - {use: _lighthouse_ruin, turn: [0, -45, 0]}
  _lighthouse_ruin:
    - {shape: cylinder, size: [0.82, 0.1, 0.82], at: [0, 0.05, 0], sides: 9, taper: 0.9, smooth: false, color: "#6f6962", color_to: "#99938a"}
    - {use: _broken_tower, size: [0.56, 0.55, 0.56], at: [0, 0.1, 0]}
    - {shape: cylinder, size: [0.52, 0.17, 0.52], at: [0, 0.45, 0], sides: 10, taper: 0.9, smooth: false, color: "#9a7466"}  # a faded stripe
    - {shape: lathe, points: [[0.235, 0.53], [0.21, 0.7]], sides: 10, smooth: false, color: "#c2b9a8"}
    - {shape: cylinder, size: [0.33, 0.02, 0.33], at: [0, 0.7, 0], color: "#3d352f"}
    - {use: _stump, size: [0.13, 0.24, 0.05], at: [-0.18, 0.68, 0], turn: [0, 90, 0], copies: 4, spin: [0, -36, 0], color: "#cfc0a6"}
    - {use: _arch, size: [0.09, 0.12, 0.04], at: [0.155, 0.55, 0.155], turn: [0, 45, 0], color: "#3d352f"}
    - {shape: cone, size: [0.34, 0.18, 0.34], at: [0.4, 0.17, 0.14], turn: [15, 0, -45], sides: 8, smooth: false, color: "#9a7466"}  # the fallen cap
    - {use: _litter}
