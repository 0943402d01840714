models:
  _island_pineapple:
    - {shape: ball, size: [0.15, 0.2, 0.15], at: [0, 0.1, 0], sides: 7, smooth: false, color: "#f08a1a", color_to: "#ffd230"}
    - {use: _island_tuft, size: 0.45, at: [0, 0.18, 0]}
