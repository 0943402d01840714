models:
  reed_bundle:
    - {shape: tube, points: [[0.05, 0, 0.19], [0, 0.3, 0.09], [-0.06, 0.62, 0.19]], thickness: 0.075, copies: 12, spin: [0, 30, 0], sides: 6, color: "#3c9a24", color_to: "#c0dc3c"}
    - {use: _reed_cattail, size: [0.8, 0.9, 0.8], turn: [0, 0, 26], at: [0.09, 0.1, -0.02], mirror: true}
    - {use: _reed_cattail, size: [0.8, 0.9, 0.8], turn: [0, 0, 9], at: [0.02, 0.14, -0.04], mirror: true}
    - {shape: ring, size: 0.34, thickness: 0.2, at: [0, 0.27, 0], copies: 2, step: [0, 0.06, 0], color: "#ee3535"}
