models:
  _bell_tower_bell:
    - {shape: lathe, points: [[0.5, 0], [0.47, 0.1], [0.35, 0.3], [0.3, 0.65], [0.2, 0.88], [0, 0.95]], curved: true, sides: 20, color: "#ffa010", color_to: "#ffe860", gloss: 0.8, glow: 0.45}
    - {shape: ring, size: 1.04, at: [0, 0.04, 0], thickness: 0.11, sides: 20, color: "#ffd230", gloss: 0.8, glow: 0.45}
    - {shape: ball, size: 0.25, at: [0, -0.12, 0.15], color: "#b86a18"}
    - {shape: ring, size: 0.28, at: [0, 1, 0], thickness: 0.3, turn: [90, 0, 0], color: "#d88a18"}
