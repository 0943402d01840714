models:
  mushroom_house:
    - {use: _mushroom_moss, size: 1.15}
    - {shape: lathe, curved: true, points: [[0.3, 0.04], [0.34, 0.22], [0.29, 0.5], [0.23, 0.76]], sides: 18, color: "#f5d8a8", color_to: "#fffaf0", glow: 0.3}
    - {use: _mushroom_cap, size: [1, 0.92, 0.92], turn: [-15, 0, 0], at: [0, 0.7, -0.02], color: "#f0286e"}
    - {use: _mushroom_spots, size: [1, 0.92, 0.92], turn: [-15, 0, 0], at: [0, 0.7, -0.02]}
    - {shape: slab, points: [[-0.11, 0], [0.11, 0], [0.11, 0.22], [0.07, 0.3], [0, 0.33], [-0.07, 0.3], [-0.11, 0.22]], thickness: 0.12, at: [0, 0.09, 0.29], color: "#0a7fa8", color_to: "#1cbcd0"}  # door
    - {size: 0.05, at: [0.06, 0.23, 0.37], sides: 8, color: "#ffd22e", gloss: 0.7}
    - {use: _mushroom_window, turn: [-8, 43, 0], at: [0.215, 0.42, 0.23], mirror: true}
    - {shape: cylinder, size: [0.3, 0.06, 0.16], at: [0, 0.09, 0.4], color: "#98a0b8"}  # step
    - {shape: lathe, points: [[0.06, 0], [0.06, 0.2], [0.09, 0.2], [0.09, 0.26], [0.05, 0.26], [0.05, 0.2]], turn: [0, 0, -12], at: [0.28, 0.92, -0.08], sides: 10, color: "#5f6a8a", color_to: "#98a0b8"}  # chimney
  _mushroom_window:
    - {shape: ring, size: 0.19, thickness: 0.2, turn: [90, 0, 0], color: "#85451b"}
    - {size: [0.15, 0.15, 0.04], color: "#ffd83d", glow: 1}
    - {shape: box, size: [0.02, 0.16, 0.05], copies: 2, spin: [0, 0, 90], color: "#85451b"}
