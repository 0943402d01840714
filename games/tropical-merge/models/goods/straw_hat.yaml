models:
  straw_hat:
    - {use: _straw_hat, size: [1, 1.15, 1], turn: [8, 0, 10], at: [0, 0.13, 0]}
  _straw_hat:
    - {shape: lathe, points: [[0.47, 0], [0.47, 0.025], [0.24, 0.06]], sides: 24, color: "#f0ac24", color_to: "#ffd04d"}
    - {shape: ring, size: 0.98, thickness: 0.055, at: [0, 0.02, 0], sides: 24, color: "#c4761a"}
    - {shape: ring, size: [0.82, 0.5, 0.82], thickness: 0.03, at: [0, 0.04, 0], sides: 24, color: "#d18a1c"}
    - {shape: ring, size: [0.68, 0.5, 0.68], thickness: 0.035, at: [0, 0.05, 0], sides: 24, color: "#d18a1c"}
    - {shape: lathe, curved: true, points: [[0.26, 0.04], [0.24, 0.25], [0.16, 0.36], [0, 0.39]], sides: 20, color: "#e89c1c", color_to: "#ffdc5c"}
    - {shape: ring, size: 0.49, thickness: 0.04, at: [0, 0.26, 0], sides: 20, color: "#d18a1c"}
    - {shape: ring, size: 0.35, thickness: 0.05, at: [0, 0.355, 0], sides: 20, color: "#d18a1c"}
    - {shape: lathe, points: [[0.275, 0.05], [0.265, 0.18]], sides: 20, color: "#e8243c", gloss: 0.3}  # band
    - {use: _nature_leaf, size: 0.24, turn: [-30, 20, -70], at: [0.19, 0.14, 0.22]}
    - {use: _nature_white, size: 0.25, turn: [-30, 25, 0], at: [0.16, 0.17, 0.26]}
