models:
  _ferry_wheel:
    - {shape: ring, thickness: 0.15, turn: [90, 0, 0], color: "#ffc828"}
    - {shape: box, size: [0.1, 1.08, 0.24], copies: 4, spin: [0, 0, 45], color: "#ffc828"}
    - {shape: ball, size: 0.34, at: [0, 0, 0.06], color: "#f0483e"}
