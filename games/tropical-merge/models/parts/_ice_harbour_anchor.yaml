models:
  _ice_harbour_anchor:
    - {shape: tube, points: [[0, 0.04, 0], [0, 0.8, 0]], thickness: 0.14, sides: 8, color: "#f0483e", gloss: 0.5}
    - {shape: ring, size: 0.32, at: [0, 0.9, 0], turn: [90, 0, 0], thickness: 0.3, color: "#f0483e", gloss: 0.5}
    - {shape: box, size: [0.5, 0.11, 0.12], at: [0, 0.64, 0], round: 0.05, color: "#f0483e", gloss: 0.5}
    - {shape: tube, points: [[-0.38, 0.32, 0], [-0.26, 0.12, 0], [0, 0.04, 0], [0.26, 0.12, 0], [0.38, 0.32, 0]], curved: true, thickness: 0.14, sides: 8, color: "#f0483e", gloss: 0.5}
    - {shape: cone, size: [0.26, 0.24, 0.16], at: [0.4, 0.4, 0], turn: [0, 0, -15], mirror: true, color: "#f0483e", gloss: 0.5}
