models:
  _buoy:
    - {shape: ring, thickness: 0.3, turn: [90, 0, 0], color: "#fffaf0"}
    - {shape: ball, size: [0.3, 0.36, 0.36], at: [0, 0.35, 0], copies: 4, spin: [0, 0, 90], color: "#f0483e"}
