models:
  drift_bottle:
    - {use: _flotsam_water, size: 0.72}
    - {use: _drift_bottle_body, turn: [-20, 0, -36], at: [-0.13, 0.12, 0.08]}
  _drift_bottle_body:
    - {shape: lathe, points: [[0.12, 0], [0.16, 0.03], [0.16, 0.38], [0.13, 0.45], [0.065, 0.52], [0.06, 0.62], [0.08, 0.63], [0.08, 0.67]], size: [1, 1, 0.7], color: "#0c9e57", color_to: "#4fe69c", gloss: 1, glow: 0.2}
    - {shape: cylinder, size: [0.1, 0.11, 0.09], taper: 1.2, at: [0, 0.72, 0], color: "#b86828"}  # cork
    - {shape: cylinder, size: [0.15, 0.32, 0.08], at: [0, 0.24, 0.1], color: "#fff3cf", glow: 0.5}  # the message, set proud of the opaque glass
    - {shape: cylinder, size: [0.16, 0.05, 0.1], at: [0, 0.24, 0.1], color: "#f02d2d"}
    - {shape: cylinder, size: [0.07, 0.36, 0.06], at: [0.05, 0.24, 0.115], color: "#f5d08a", glow: 0.3}
    - {use: _ribbon, size: 0.36, at: [0, 0.24, 0.16], color: "#f02d2d"}
