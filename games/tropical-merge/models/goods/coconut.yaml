models:
  coconut:
    - {use: _coconut, size: 1.2}
  _coconut:
    - {use: _nature_leaf, size: 0.38, turn: [-70, 0, 112], at: [0.04, 0.07, 0.06]}
    - {use: _nature_leaf, size: 0.37, turn: [-70, 0, -120], at: [0, 0.09, 0.04]}
    - {size: [0.52, 0.54, 0.52], at: [0, 0.27, 0], sides: 16, color: "#5f3015", color_to: "#ab642c"}
    - {size: [0.08, 0.08, 0.04], turn: [-42, 0, 0], at: [-0.02, 0.445, 0.19], sides: 8, color: "#30150a"}  # eyes
    - {size: [0.08, 0.08, 0.04], turn: [-42, 30, 0], at: [0.1, 0.445, 0.162], sides: 8, color: "#30150a"}
    - {size: [0.08, 0.08, 0.04], turn: [-20, 14, 0], at: [0.06, 0.355, 0.232], sides: 8, color: "#30150a"}
    - {shape: cone, size: [0.07, 0.12, 0.07], turn: [0, 0, -30], at: [0.04, 0.56, 0], copies: 3, spin: [0, 120, 0], sides: 6, color: "#b8742f"}  # fibres
