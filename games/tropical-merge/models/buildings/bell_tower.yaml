models:
  bell_tower:
    - {use: _bell_tower, turn: [0, -20, 0]}
  _bell_tower:
    - {shape: box, size: [0.68, 0.08, 0.64], at: [0, 0.04, 0], round: 0.03, color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: cylinder, size: [0.72, 0.46, 0.64], at: [0, 0.3, 0], sides: 4, taper: 0.88, smooth: false, color: "#0f8a78", color_to: "#38d0a8"}
    - {shape: box, size: [0.08, 0.06, 0.08], at: [0.22, 0.14, 0.195], copies: 3, step: [-0.008, 0.135, -0.007], mirror: true, round: 0.012, color: "#e8f4ff"}
    - {use: _building_lit_door, size: [0.2, 0.29, 0.8], at: [0, 0.08, 0.205]}
    - {use: _building_porthole, size: 0.15, at: [0.24, 0.33, -0.02], turn: [0, 90, 0]}
    - {shape: box, size: [0.55, 0.06, 0.48], at: [0, 0.55, 0], round: 0.03, color: "#d8ecff", color_to: "#ffffff", glow: 0.35}
    - {shape: box, size: [0.06, 0.48, 0.06], at: [0.205, 0.8, 0.16], copies: 2, step: [0, 0, -0.32], mirror: true, color: "#0f8a78", color_to: "#38d0a8"}
    - {use: _bell_tower_bell, size: 0.31, at: [0.02, 0.67, 0.09], turn: [-10, 0, 10]}
    - {shape: box, size: [0.52, 0.05, 0.44], at: [0, 1.04, 0], color: "#c8242e"}
    - {use: _bell_tower_spire, size: [1.06, 1.1, 0.92], at: [0, 1.06, 0]}
    - {shape: cylinder, size: [0.58, 0.24, 0.5], at: [0, 1.285, 0], sides: 4, taper: 0.06, smooth: false, color: "#d8ecff", color_to: "#ffffff", glow: 0.4}
    - {shape: ball, size: [0.12, 0.09, 0.1], at: [-0.16, 1.165, 0.16], copies: 4, step: [0.107, 0, 0], color: "#e8f4ff", glow: 0.4}
    - {shape: ball, size: [0.1, 0.09, 0.12], at: [0.19, 1.165, -0.13], copies: 3, step: [0, 0, 0.11], mirror: true, color: "#e8f4ff", glow: 0.4}
    - {shape: ball, size: 0.075, at: [0, 1.42, 0], color: "#ffc020", gloss: 0.7}
    - {use: _building_penguin, size: 0.26, at: [0.36, 0.02, 0.3], turn: [-10, 10, 0]}
    - {use: _building_drift, at: [-0.3, 0.04, 0.3]}
