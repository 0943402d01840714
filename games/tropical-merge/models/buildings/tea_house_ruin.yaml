models:
  tea_house_ruin:
    - {shape: lathe, points: [[0.38, 0], [0.48, 0.05], [0.36, 0.04]], sides: 9, smooth: false, color: "#7c8580", gloss: 0}
    - {shape: lathe, points: [[0.26, 0.03], [0.35, 0.18], [0.36, 0.36], [0.32, 0.48]], sides: 12, smooth: false, color: "#8f7470", color_to: "#c2aaa0", gloss: 0}
    - {shape: cylinder, size: [0.54, 0.02, 0.54], at: [0, 0.48, 0], color: "#3d352f"}
    - {use: _stump, size: [0.17, 0.2, 0.05], at: [-0.3, 0.46, 0], turn: [-18, -90, 0], copies: 5, spin: [0, -34, 0], color: "#c2aaa0"}
    - {use: _tea_house_spout, size: [0.95, 0.85, 1], turn: [0, 0, -6], color: "#a88c84"}
    - {use: _tea_house_handle, size: [0.98, 0.8, 1], color: "#a8966f"}
    - {use: _building_boarded_door, size: [0.21, 0.3, 1.3], at: [-0.14, 0.04, 0.3], turn: [0, -25, 0]}
    - {use: _building_crack, size: [0.2, 0.28, 0.2], at: [0.13, 0.35, 0.305], turn: [-8, 24, 0]}
    - {shape: lathe, points: [[0.22, 0], [0.22, 0.03], [0.14, 0.1], [0.03, 0.13], [0.055, 0.18], [0, 0.22]], at: [0.12, 0.56, -0.05], turn: [8, 0, -26], color: "#8a948e", color_to: "#dcdcd8", gloss: 0}  # the slipped lid
    - {use: _tea_house_cup, size: 0.17, at: [0.22, 0.12, 0.38], turn: [0, -30, -70], color: "#cfc0a6"}
    - {use: _litter, turn: [0, -45, 0]}
