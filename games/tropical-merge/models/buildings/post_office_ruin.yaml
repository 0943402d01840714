models:
  post_office_ruin:
    - {use: _post_office_ruin, turn: [0, -45, 0]}
  _post_office_old_letter:
    - {shape: slab, points: [[-0.5, -0.34], [0.25, -0.34], [0.32, -0.18], [0.5, -0.12], [0.5, 0.34], [-0.5, 0.34]], thickness: 0.08, round: 0, color: "#c2b9a8", color_to: "#e0d8c6", glow: 0.15}
    - {shape: tube, points: [[-0.46, 0.3, 0.04], [0, -0.07, 0.04]], thickness: 0.05, sides: 6, mirror: true, color: "#75624f"}
    - {shape: ball, size: [0.2, 0.2, 0.1], at: [0, -0.06, 0.05], color: "#9a7466"}
  _post_office_ruin:
    - {shape: box, size: [0.84, 0.05, 0.82], at: [0, 0.025, 0], color: "#6f6962", color_to: "#8f8890", gloss: 0}
    - {use: _broken_wall, size: [0.62, 0.55, 1], at: [-0.03, 0.04, -0.33]}
    - {use: _broken_wall, size: [0.52, 0.38, 1], at: [0.27, 0.04, -0.08], turn: [0, 90, 0]}
    - {use: _broken_front, size: [0.62, 0.48, 1], at: [-0.03, 0.04, 0.18]}
    - {shape: cylinder, size: [0.8, 0.17, 0.66], at: [-0.04, 0.43, -0.1], turn: [-4, 0, -18], sides: 4, taper: 0.5, smooth: false, color: "#6c7484", color_to: "#98a0ac", gloss: 0}
    - {use: _building_hole, size: [0.22, 0.2, 0.2], at: [0.17, 0.38, -0.06], turn: [-32, 90, 0]}
    - {use: _post_office_old_letter, size: 0.4, at: [-0.04, 0.62, -0.06], turn: [-24, 40, -22]}
    - {use: _post_office_pillar, size: 0.33, at: [-0.28, 0.04, 0.35], turn: [0, 35, 20], color: "#9a7466"}
    - {use: _post_office_parcel, size: 0.14, at: [0.36, 0.05, 0.12], turn: [10, 20, 0], color: "#a8927a"}
    - {use: _litter}
