models:
  boathouse:
    - {use: _boathouse, turn: [0, -45, 0]}
  _boathouse:
    - {shape: box, size: [0.8, 0.04, 1], at: [0, 0.02, 0.08], color: "#18a5d8", color_to: "#4fd6f0", gloss: 0.6}  # water
    - {use: _island_deck, size: [0.17, 1, 0.92], at: [0.32, 0.12, 0.06], mirror: true}
    - {shape: box, size: [0.6, 0.4, 0.54], at: [0, 0.28, -0.11], color: "#2468c8", color_to: "#3f97ea"}
    - {shape: slab, points: [[-0.3, 0], [0.3, 0], [0, 0.26]], thickness: 0.54, at: [0, 0.47, -0.11], round: 0, color: "#3f97ea"}
    - {use: _gable, size: [0.78, 0.8, 0.64], at: [0, 0.44, -0.11], color: "#f0483e"}
    - {use: _arch, size: [0.46, 0.44, 0.03], at: [0, 0.04, 0.165], color: "#fffaf0"}
    - {use: _arch, size: [0.38, 0.4, 0.05], at: [0, 0.04, 0.165], color: "#14284f"}
    - {use: _buoy, size: 0.16, at: [0, 0.58, 0.19]}
    - {use: _window, size: 0.14, at: [0.305, 0.27, -0.23], turn: [0, 90, 0], copies: 2, step: [0, 0, 0.24]}
    - {use: _boat, at: [0, 0.03, 0.34], color: "#ffd230"}
    - {shape: ball, size: [0.22, 0.03, 0.46], at: [0, 0.15, 0.34], color: "#8f5226"}
    - {shape: box, size: [0.24, 0.025, 0.06], at: [0, 0.18, 0.28], copies: 2, step: [0, 0, 0.14], color: "#fffaf0"}  # seats
    - {shape: cylinder, size: [0.07, 0.24, 0.07], at: [0.33, 0.12, 0.5], mirror: true, color: "#8f5226"}
    - {use: _flag, at: [0, 0.78, -0.25], turn: [0, 45, 0]}
