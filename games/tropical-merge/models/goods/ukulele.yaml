models:
  ukulele:
    - {use: _ukulele, size: [1.15, 1, 1.1], turn: [-22, -14, -35], at: [-0.29, 0.04, 0.12]}
  _ukulele:
    - {shape: cylinder, size: [0.54, 0.14, 0.48], sides: 24, turn: [90, 0, 0], at: [0, 0.24, 0], color: "#8f3d14"}
    - {shape: cylinder, size: [0.41, 0.14, 0.36], sides: 24, turn: [90, 0, 0], at: [0, 0.52, 0], color: "#8f3d14"}
    - {shape: cylinder, size: [0.48, 0.02, 0.42], sides: 24, turn: [90, 0, 0], at: [0, 0.24, 0.07], color: "#ff9420"}
    - {shape: cylinder, size: [0.35, 0.02, 0.3], sides: 24, turn: [90, 0, 0], at: [0, 0.52, 0.07], color: "#ff9420"}
    - {shape: cylinder, size: [0.22, 0.02, 0.22], sides: 20, turn: [90, 0, 0], at: [0, 0.42, 0.075], color: "#12c2c9"}
    - {shape: cylinder, size: [0.16, 0.02, 0.16], turn: [90, 0, 0], at: [0, 0.42, 0.08], color: "#3a1a0c"}  # sound hole
    - {shape: box, size: [0.12, 0.46, 0.07], at: [0, 0.77, 0.06], color: "#5e2a10"}
    - {shape: box, size: [0.18, 0.2, 0.08], round: 0.04, at: [0, 1.07, 0.05], color: "#f07d18"}
    - {size: 0.07, at: [0.12, 1.03, 0.05], copies: 2, step: [0, 0.09, 0], mirror: true, color: "#12c2c9", gloss: 0.6}  # pegs
    - {shape: box, size: [0.22, 0.06, 0.05], at: [0, 0.19, 0.09], color: "#5e2a10"}
    - {shape: box, size: [0.011, 0.82, 0.01], at: [-0.039, 0.61, 0.105], copies: 4, step: [0.026, 0, 0], color: "#fff3d6"}
