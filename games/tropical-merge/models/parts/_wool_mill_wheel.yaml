models:
  _wool_mill_wheel:
    - {shape: ring, thickness: 0.11, turn: [90, 0, 0], sides: 24, color: "#e09a30", color_to: "#ffd060"}
    - {shape: box, size: [0.06, 0.92, 0.06], copies: 4, spin: [0, 0, 45], color: "#c9803a"}
    - {shape: ball, size: 0.2, color: "#19bfc4", gloss: 0.5}
