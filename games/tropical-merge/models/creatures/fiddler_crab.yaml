models:
  fiddler_crab:
    - {use: _crab_legs, size: [0.88, 1.1, 1], at: [0.1, 0, 0], color: "#5a3fd6"}
    - {size: [0.54, 0.34, 0.4], at: [0.1, 0.26, 0.05], sides: 18, color: "#4a4ae8", color_to: "#2aa8ff", gloss: 0.55, glow: 0.15}
    - {shape: cylinder, size: [0.06, 0.2, 0.06], at: [0.06, 0.46, 0.11], copies: 2, step: [0.17, 0, 0], sides: 8, color: "#2a8cf5"}
    - {use: _critter_eyeball, size: 0.19, turn: [-28, 0, 0], at: [0.05, 0.59, 0.12], copies: 2, step: [0.195, 0, 0]}
    - {use: _critter_laugh, size: 0.16, turn: [-20, 0, 0], at: [0.13, 0.31, 0.24]}
    - {size: [0.08, 0.05, 0.04], at: [-0.02, 0.32, 0.21], copies: 2, step: [0.29, 0, -0.015], sides: 8, color: "#ff9ec2", glow: 0.4}  # cheeks
    - {shape: tube, points: [[-0.1, 0.24, 0.08], [-0.22, 0.27, 0.1], [-0.26, 0.36, 0.1]], thickness: 0.13, sides: 8, color: "#5a3fd6"}
    - {use: _crab_claw, size: [-0.56, 0.66, 0.5], turn: [-18, 0, 3], at: [-0.25, 0.32, 0.1], color: "#ff9d0f"}
    - {use: _crab_claw, size: 0.19, turn: [-20, 0, -26], at: [0.36, 0.29, 0.12], color: "#ff9d0f"}
