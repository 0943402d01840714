models:
  pineapple:
    - {size: [0.52, 0.68, 0.52], at: [0, 0.34, 0], color: "#b85f08"}
    - {use: _pineapple_scales, size: [0.8, 1, 0.8], at: [0, 0.1, 0]}
    - {use: _pineapple_scales, size: [0.96, 1, 0.96], turn: [0, 18, 0], at: [0, 0.22, 0], copies: 2, step: [0, 0.24, 0]}
    - {use: _pineapple_scales, at: [0, 0.34, 0]}
    - {use: _pineapple_scales, size: [0.74, 0.9, 0.74], at: [0, 0.57, 0]}
    - {shape: tube, curved: true, points: [[0, 0.6, 0], [0.1, 0.78, 0], [0.29, 0.83, 0]], thickness: [0.08, 0.14, 0.01], copies: 6, spin: [0, 60, 0], sides: 6, color: "#0f7f38", color_to: "#3cbf3a"}
    - {shape: tube, curved: true, points: [[0, 0.65, 0], [0, 0.86, 0.05], [0, 1, 0.18]], thickness: [0.08, 0.13, 0.01], copies: 5, spin: [0, 72, 0], sides: 6, color: "#12863a", color_to: "#74df40"}
    - {shape: cone, size: [0.13, 0.34, 0.13], at: [0, 0.93, 0], sides: 6, color: "#2fae3a", color_to: "#8fe848"}
  _pineapple_scales:
    - {size: [0.2, 0.19, 0.14], at: [0, 0, 0.24], copies: 10, spin: [0, 36, 0], sides: 8, color: "#ec8508", color_to: "#ffdc2b", gloss: 0.4, glow: 0.1}
    - {shape: cone, size: 0.055, turn: [70, 0, 0], at: [0, 0.01, 0.315], copies: 10, spin: [0, 36, 0], sides: 4, color: "#a8530f"}
