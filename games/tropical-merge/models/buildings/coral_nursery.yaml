models:
  coral_nursery:
    - {use: _coral_nursery, turn: [0, -30, 0]}
  _coral_nursery_tubes:
    - {shape: cylinder, size: [0.3, 0.8, 0.3], at: [0.22, 0.36, 0], turn: [0, 0, -20], taper: 1.3, copies: 3, spin: [0, 120, 0], step: [0, -0.1, 0], color: "#ff8a18", color_to: "#ffd840", glow: 0.25}
    - {shape: ball, size: [0.26, 0.05, 0.26], at: [0.357, 0.736, 0], turn: [0, 0, -20], copies: 3, spin: [0, 120, 0], step: [0, -0.1, 0], color: "#b84818"}
  _coral_nursery_fish:
    - {shape: ball, size: [0.8, 0.56, 0.26], color: "#ff8a18", color_to: "#ffc020", glow: 0.5}
    - {shape: ball, size: [0.18, 0.58, 0.3], at: [-0.06, 0, 0], color: "#ffffff", glow: 0.6}
    - {shape: slab, points: [[-0.3, 0], [-0.62, 0.24], [-0.62, -0.24]], thickness: 0.06, color: "#ff8a18", glow: 0.5}
    - {shape: ball, size: 0.12, at: [0.2, 0.07, 0.1], sides: 8, color: "#141a30"}
  _coral_nursery:
    - {shape: box, size: [0.82, 0.16, 0.68], at: [0, 0.08, -0.04], round: 0.04, color: "#0c8898", color_to: "#2fd0c0"}
    - {shape: box, size: [0.7, 0.02, 0.56], at: [0, 0.158, -0.04], round: 0.01, color: "#28b8f8", gloss: 0.7, glow: 0.5}
    - {shape: slab, points: [[-0.35, 0], [0.35, 0], [0.35, 0.38], [0.32, 0.51], [0.25, 0.62], [0.13, 0.71], [0, 0.78], [-0.13, 0.71], [-0.25, 0.62], [-0.32, 0.51], [-0.35, 0.38]], thickness: 0.36, at: [0, 0.15, -0.15], round: 0, color: "#1888e0", color_to: "#8ff0ff", gloss: 0.8, glow: 0.45}  # the glass
    - {use: _coral_nursery_rib, at: [0, 0.15, -0.33], copies: 3, step: [0, 0, 0.185], mirror: true}
    - {shape: tube, points: [[0.35, 0.5, -0.33], [0.35, 0.5, 0.04]], thickness: 0.03, sides: 6, copies: 2, step: [-0.1, 0.27, 0], mirror: true, color: "#fffaf0", glow: 0.3}
    - {shape: tube, points: [[0, 0.93, -0.33], [0, 0.93, 0.04]], thickness: 0.05, sides: 8, color: "#fffaf0", glow: 0.3}
    - {use: _building_star, size: 0.2, at: [0, 1.02, 0.04], turn: [-10, 25, 0]}
    - {use: _coral_nursery_coral, size: 0.54, at: [0.02, 0.15, 0.13], turn: [0, 10, 0]}
    - {use: _coral_nursery_fish, size: 0.2, at: [-0.04, 0.76, 0.06], turn: [0, 0, 10]}
    - {shape: ball, size: 0.045, at: [0.09, 0.77, 0.04], copies: 2, step: [0.06, -0.06, 0], color: "#ffffff", glow: 0.7}  # bubbles
    - {use: _coral_nursery_tubes, size: 0.22, at: [-0.26, 0.16, 0.2]}
    - {use: _island_scallop, size: 0.3, at: [0.29, 0.17, 0.2], turn: [-10, 25, 0], color: "#b060ff"}
    - {use: _coral_nursery_pot, size: 0.2, at: [-0.16, 0, 0.41], copies: 2, step: [0.34, 0, 0]}
    - {use: _coral_nursery_coral, size: 0.16, at: [-0.16, 0.07, 0.41], turn: [0, 30, 0]}
    - {use: _coral_nursery_tubes, size: 0.14, at: [0.18, 0.08, 0.41]}
    - {use: _coral_nursery_pot, size: 0.2, at: [0.51, 0, 0]}
    - {use: _coral_nursery_coral, size: 0.2, at: [0.51, 0.07, 0], turn: [0, 30, 0], color: "#ff8a28"}
