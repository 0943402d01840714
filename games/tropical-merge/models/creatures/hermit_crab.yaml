models:
  hermit_crab:
    - {use: _crab_whelk, size: 0.95, turn: [-8, 0, -42], at: [0.07, 0.35, -0.08]}
    - {use: _crab_legs, size: 0.72, at: [-0.1, 0, 0.08], color: "#e8482a"}
    - {size: [0.38, 0.28, 0.32], at: [-0.13, 0.2, 0.16], color: "#ff8a3d", color_to: "#ff6a2e", gloss: 0.5, glow: 0.2}
    - {shape: cylinder, size: [0.06, 0.14, 0.06], at: [-0.22, 0.34, 0.21], copies: 2, step: [0.17, 0, 0], sides: 8, color: "#ff6a2e"}
    - {use: _critter_eyeball, size: 0.17, turn: [-28, 0, 0], at: [-0.225, 0.45, 0.22], copies: 2, step: [0.18, 0, 0]}
    - {use: _critter_smile, size: 0.12, turn: [-20, 0, 0], at: [-0.13, 0.25, 0.315]}
    - {use: _crab_claw, size: [-0.23, 0.23, 0.23], turn: [-20, 0, 25], at: [-0.3, 0.14, 0.29], color: "#ff5a2e"}
    - {use: _crab_claw, size: 0.25, turn: [-20, 0, -35], at: [0.04, 0.12, 0.32], color: "#ff5a2e"}
  _crab_whelk:
    - {size: [0.6, 0.46, 0.6], sides: 18, color: "#0a8fae", color_to: "#2fe0d8", gloss: 0.6}
    - {shape: ring, size: 0.5, thickness: 0.14, turn: [0, 0, 6], at: [0, 0.16, 0], sides: 18, color: "#fff6e0", glow: 0.3}
    - {size: [0.42, 0.28, 0.42], at: [0, 0.24, 0], color: "#0a8fae", color_to: "#2fe0d8", gloss: 0.6}
    - {shape: ring, size: 0.31, thickness: 0.18, turn: [0, 0, 6], at: [0, 0.35, 0], color: "#fff6e0", glow: 0.3}
    - {shape: lathe, curved: true, points: [[0.12, 0.35], [0.115, 0.43], [0.05, 0.51], [0, 0.58]], color: "#0a9fb8", color_to: "#5cf0e0", gloss: 0.6}
