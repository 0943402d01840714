models:
  cattails:
    - {size: [0.8, 0.04, 0.58], at: [0, 0.01, 0.02], color: "#2aa8b0", gloss: 0.6}
    - {use: _island_tuft, size: [1.1, 1.5, 1.1], at: [0.14, 0, -0.02], mirror: true}
    - {use: _island_tuft, size: 0.8, at: [0, 0, 0.16]}
    - {use: _cattails_stem, size: 0.85, turn: [0, 0, -2]}
    - {use: _cattails_stem, size: [0.85, 0.72, 0.85], turn: [0, 0, 15], at: [-0.1, 0, 0.06]}
    - {use: _cattails_stem, size: [0.85, 0.68, 0.85], turn: [0, 0, -17], at: [0.11, 0, 0.06]}
  _cattails_stem:
    - {shape: tube, points: [[0, 0, 0], [0, 1, 0]], thickness: [0.045, 0.025], sides: 6, color: "#3f9a35", color_to: "#c9c45a"}
    - {shape: lathe, curved: true, points: [[0, 0.58], [0.065, 0.62], [0.07, 0.75], [0.065, 0.87], [0, 0.91]], sides: 10, color: "#5f2f12", color_to: "#a05a24"}
