models:
  post_office:
    - {use: _post_office, turn: [0, -45, 0]}
  _post_office_letter:
    - {shape: box, size: [1, 0.68, 0.08], round: 0.04, color: "#ffffff", glow: 0.55}
    - {shape: tube, points: [[-0.46, 0.3, 0.04], [0, -0.07, 0.04]], thickness: 0.05, sides: 6, mirror: true, color: "#f0483e"}
    - {shape: tube, points: [[-0.46, -0.3, 0.04], [-0.14, 0.03, 0.04]], thickness: 0.025, sides: 6, mirror: true, color: "#b4b8d8"}
    - {shape: ball, size: [0.22, 0.22, 0.1], at: [0, -0.06, 0.05], color: "#f0483e", gloss: 0.5}
  _post_office:
    - {shape: box, size: [0.86, 0.06, 0.84], at: [0, 0.03, 0], round: 0.03, color: "#5a48b0", color_to: "#8f7ae0"}
    - {shape: box, size: [0.64, 0.48, 0.54], at: [-0.03, 0.29, -0.08], color: "#ffb020", color_to: "#ffe070", glow: 0.2}
    - {shape: box, size: [0.72, 0.04, 0.62], at: [-0.03, 0.54, -0.08], color: "#fffaf0"}
    - {shape: cylinder, size: [1.06, 0.22, 0.92], at: [-0.03, 0.67, -0.08], sides: 4, taper: 0.5, smooth: false, color: "#1a48c0", color_to: "#3f8cff"}
    - {use: _post_office_letter, size: 0.48, at: [0.02, 0.93, -0.03], turn: [-14, 35, 6]}
    - {use: _building_star, size: 0.2, at: [0.17, 1.13, -0.17], turn: [-14, 45, -15]}
    - {use: _door, size: [0.22, 0.32, 1], at: [0.1, 0.06, 0.195]}
    - {use: _building_lit_window, size: 0.17, at: [-0.18, 0.29, 0.195]}
    - {use: _building_lit_window, size: 0.16, at: [0.295, 0.31, -0.21], turn: [0, 90, 0], copies: 2, step: [0, 0, 0.24]}
    - {use: _post_office_pillar, size: 0.36, at: [-0.33, 0.06, 0.36], turn: [0, 35, 0]}
    - {use: _post_office_parcel, size: 0.16, at: [0.37, 0.06, 0.3]}
    - {use: _post_office_parcel, size: 0.12, at: [0.38, 0.06, 0.1], turn: [0, 20, 0]}
    - {shape: box, size: [0.26, 0.03, 0.14], at: [0.1, 0.065, 0.29], round: 0.012, color: "#fffaf0"}
