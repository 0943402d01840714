models:
  mushroom_soup:
    - {shape: lathe, curved: true, points: [[0.19, 0], [0.21, 0.05], [0.34, 0.16], [0.38, 0.33]], sides: 20, color: "#0a7f8f", color_to: "#1fc4b8", gloss: 0.6}
    - {shape: ring, size: 0.8, thickness: 0.08, at: [0, 0.34, 0], sides: 20, color: "#e8fff8", gloss: 0.6, glow: 0.2}
    - {size: [0.72, 0.04, 0.72], at: [0, 0.335, 0], sides: 20, color: "#e8942e", gloss: 0.5, glow: 0.2}
    - {use: _stew_mushroom, size: 0.3, turn: [-22, 0, 12], at: [-0.1, 0.32, 0.08]}
    - {use: _stew_mushroom, size: 0.19, turn: [-22, 0, -18], at: [0.11, 0.32, 0.18]}
    - {use: _nature_leaf, size: 0.14, turn: [-80, 110, 0], at: [-0.03, 0.37, 0.22], copies: 2, spin: [0, 120, 0]}
    - {shape: tube, points: [[0.14, 0.33, -0.06], [0.37, 0.62, -0.12]], thickness: [0.055, 0.085], sides: 8, color: "#a85a21"}  # spoon
    - {size: 0.09, at: [0.37, 0.62, -0.12], sides: 8, color: "#a85a21"}
    - {use: _stew_steam, at: [0.08, 0.46, -0.16]}
  _stew_steam:
    - {shape: tube, curved: true, points: [[0, 0, 0], [0.04, 0.09, 0], [-0.03, 0.19, 0], [0.02, 0.3, 0]], thickness: [0.02, 0.065, 0.055, 0.01], sides: 6, color: "#ffffff", glow: 0.8}
