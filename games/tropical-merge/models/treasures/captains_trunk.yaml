models:
  captains_trunk:
    - {use: _flotsam_water, size: [1, 1, 1.12]}
    - {use: _captains_trunk_body, size: [1, 1.15, 1], turn: [0, -18, 4], at: [0.02, 0.06, 0]}
  _captains_trunk_anchor:
    - {shape: box, size: [0.12, 0.74, 0.08], color: "#ffd22e", glow: 0.3}
    - {shape: box, size: [0.46, 0.11, 0.08], at: [0, 0.19, 0], color: "#ffd22e", glow: 0.3}
    - {shape: ring, size: 0.26, thickness: 0.3, turn: [90, 0, 0], at: [0, 0.44, 0], color: "#ffd22e", glow: 0.3}
    - {shape: tube, curved: true, points: [[0, -0.4, 0], [0.26, -0.32, 0], [0.42, -0.06, 0]], thickness: [0.14, 0.14, 0.06], sides: 6, mirror: true, color: "#ffd22e", glow: 0.3}
  _captains_trunk_body:
    - {shape: box, size: [0.72, 0.5, 0.44], round: 0.04, at: [0, 0.25, 0], color: "#8f1424", color_to: "#d92b36", gloss: 0.4}
    - {shape: box, size: [0.74, 0.04, 0.46], at: [0, 0.39, 0], color: "#ffc21a", gloss: 0.6}
    - {shape: box, size: [0.07, 0.52, 0.47], at: [0.22, 0.25, 0], mirror: true, color: "#45200e"}  # straps
    - {shape: box, size: [0.11, 0.11, 0.11], round: 0.03, at: [0.32, 0.46, 0.18], copies: 2, step: [0, 0, -0.36], mirror: true, color: "#ffc21a", gloss: 0.6}
    - {use: _captains_trunk_anchor, size: 0.3, at: [0, 0.2, 0.23]}
    - {shape: cylinder, size: [0.3, 0.1, 0.28], at: [0, 0.55, -0.02], color: "#1c2a5c"}  # the captain's cap
    - {size: [0.42, 0.15, 0.36], turn: [-12, 0, 0], at: [0, 0.65, -0.03], color: "#ffffff", glow: 0.3}
    - {size: [0.3, 0.04, 0.26], turn: [10, 0, 0], at: [0, 0.535, 0.11], color: "#141c3f", gloss: 0.7}
    - {size: [0.09, 0.09, 0.04], at: [0, 0.62, 0.145], color: "#ffc21a", gloss: 0.7}
