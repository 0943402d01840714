models:
  ferry_landing:
    - {use: _ferry_landing, turn: [0, -45, 0]}
  _ferry_boat:
    - {use: _ferry_hull, size: [1, 0.11, 1], at: [0, 0.055, 0], color: "#f0483e"}
    - {use: _ferry_hull, size: [1.05, 0.025, 1.08], at: [0, 0.12, 0], color: "#fffaf0"}
    - {shape: box, size: [0.38, 0.15, 0.19], at: [-0.03, 0.2, 0], color: "#fff0c8", glow: 0.3}
    - {use: _building_porthole, size: 0.085, at: [0.01, 0.195, 0.095], copies: 2, step: [0.095, 0, 0]}
    - {use: _building_lit_window, size: [0.13, 0.09, 0.09], at: [0.16, 0.195, 0], turn: [0, 90, 0]}
    - {shape: box, size: [0.42, 0.03, 0.22], at: [-0.03, 0.285, 0], round: 0.015, color: "#19bfc4"}
    - {shape: cylinder, size: [0.09, 0.14, 0.09], at: [0.06, 0.36, 0], color: "#f0483e"}
    - {shape: cylinder, size: [0.11, 0.04, 0.11], at: [0.06, 0.43, 0], color: "#2a2f55"}
    - {use: _ferry_wheel, size: 0.22, at: [-0.15, 0.115, 0.155]}
  _ferry_landing:
    - {shape: box, size: [0.92, 0.05, 0.88], at: [0, 0.02, 0], round: 0.025, color: "#2f8f45"}
    - {shape: box, size: [0.86, 0.05, 0.6], at: [0, 0.028, 0.11], round: 0.025, color: "#14a0b8", color_to: "#38d0dc", gloss: 0.6, glow: 0.2}
    - {use: _island_deck, size: [0.86, 1, 0.42], at: [0, 0.27, -0.2]}
    - {shape: cylinder, size: [0.075, 0.34, 0.075], at: [0.4, 0.17, 0.01], mirror: true, copies: 2, step: [0, 0, -0.4], color: "#6b3a1c", color_to: "#c9803a"}
    - {shape: box, size: [0.38, 0.38, 0.3], at: [-0.2, 0.46, -0.24], color: "#f0902e", color_to: "#ffc45a"}  # the ticket booth
    - {use: _building_lit_window, size: [0.24, 0.18, 0.18], at: [-0.2, 0.53, -0.09]}
    - {use: _building_lit_door, size: [0.17, 0.27, 0.4], at: [-0.01, 0.27, -0.24], turn: [0, 90, 0]}
    - {shape: slab, points: [[-0.19, 0], [0.19, 0], [0, 0.2]], thickness: 0.3, at: [-0.2, 0.65, -0.24], round: 0, color: "#ffc45a"}
    - {use: _gable, size: [0.52, 0.6, 0.4], at: [-0.2, 0.62, -0.24], color: "#8a4ad8"}
    - {use: _flag, at: [-0.2, 0.88, -0.24], turn: [0, 45, 0]}
    - {shape: tube, points: [[0.4, 0.3, -0.39], [0.4, 0.76, -0.39], [0.38, 0.86, -0.31], [0.35, 0.8, -0.22]], curved: true, thickness: 0.045, sides: 8, color: "#8f5226"}
    - {use: _building_lamp, size: 0.16, at: [0.35, 0.71, -0.22]}
    - {use: _buoy, size: 0.19, at: [0.45, 0.2, -0.19], turn: [0, 90, 0]}
    - {use: _ferry_boat, size: 1.2, at: [0.01, 0.04, 0.23]}
    - {use: _building_reeds, size: 0.8, at: [-0.45, 0.03, 0.38]}
