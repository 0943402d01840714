models:
  weeds:
    - {use: _island_tuft, size: 1, at: [-0.4, 0, 0.03], turn: [0, 10, 0]}
    - {use: _island_tuft, size: 0.9, at: [0.41, 0, 0.05], turn: [0, 50, 0]}
    - {use: _island_tuft, size: 0.72, at: [-0.21, 0, 0.3], turn: [0, 90, 0]}
    - {use: _island_tuft, size: 0.78, at: [0.2, 0, 0.32], turn: [0, 140, 0]}
    - {use: _island_tuft, size: 0.5, at: [0, 0, 0.45], turn: [0, 200, 0]}
    - {use: _island_tuft, size: 0.65, at: [0.27, 0, -0.24], turn: [0, 30, 0]}
    - {use: _island_tuft, size: 0.6, at: [-0.25, 0, -0.26], turn: [0, 0, 0]}
    - {shape: ball, size: 0.07, at: [-0.37, 0.33, 0.04], color: "#ffd230"}
    - {shape: ball, size: 0.06, at: [0.24, 0.25, 0.34], color: "#ffd230"}
