models:
  bird_bath:
    - {shape: lathe, points: [[0.26, 0], [0.26, 0.06], [0.13, 0.12], [0.08, 0.2], [0.12, 0.32], [0.08, 0.44], [0.26, 0.52], [0.38, 0.62]], sides: 20, color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: ring, size: 0.82, at: [0, 0.63, 0], thickness: 0.1, sides: 24, color: "#e6ebf5"}
    - {shape: cylinder, size: [0.7, 0.03, 0.7], at: [0, 0.63, 0], sides: 20, color: "#22bdf0", gloss: 0.7, glow: 0.2}
    - {shape: ring, size: 0.26, at: [0.1, 0.645, 0.1], thickness: 0.08, color: "#d2f5ff", glow: 0.5}
    - {use: _bird_bath_bird, at: [-0.22, 0.66, -0.06]}
    - {use: _island_tuft, size: 0.55, at: [0.25, 0, 0.14]}
  _bird_bath_bird:
    - {size: [0.32, 0.26, 0.24], at: [0, 0.13, 0], color: "#ff7a2e", color_to: "#f0303a"}
    - {size: 0.22, at: [0.08, 0.3, 0.02], color: "#ff3f34"}
    - {shape: tube, points: [[-0.08, 0.14, 0], [-0.24, 0.28, 0]], thickness: [0.13, 0.06], sides: 8, color: "#b81830"}
    - {size: [0.2, 0.13, 0.07], at: [-0.04, 0.16, 0.11], turn: [0, 0, -20], color: "#b81830"}
    - {shape: cone, size: [0.08, 0.12, 0.08], at: [0.23, 0.29, 0.04], turn: [0, 0, -95], color: "#ffd230"}
    - {use: _eye, size: 0.09, at: [0.1, 0.35, 0.115], turn: [-32, 0, 0]}
