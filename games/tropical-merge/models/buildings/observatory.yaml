models:
  observatory:
    - {shape: cylinder, size: [0.94, 0.08, 0.94], at: [0, 0.04, 0], sides: 10, taper: 0.94, smooth: false, color: "#5a48b0", color_to: "#8f7ae0"}
    - {shape: cylinder, size: [0.74, 0.46, 0.74], at: [0, 0.31, 0], sides: 24, color: "#d8d0f0", color_to: "#fffaf0", glow: 0.25}
    - {shape: cylinder, size: [0.76, 0.07, 0.76], at: [0, 0.11, 0], sides: 24, color: "#19bfc4"}
    - {shape: cylinder, size: [0.81, 0.06, 0.81], at: [0, 0.55, 0], sides: 24, color: "#f0a018", color_to: "#ffd848", gloss: 0.6}
    - {use: _observatory_dome, at: [0, 0.58, 0], turn: [0, 64, 0]}
    - {use: _observatory_telescope, size: [1, 1.15, 1], at: [0, 0.65, 0], turn: [50, 64, 0]}
    - {use: _building_star, size: 0.17, at: [-0.1, 0.76, 0.3], turn: [-30, -18, 10]}
    - {use: _building_star, size: 0.11, at: [-0.21, 0.86, 0.11], turn: [-50, -55, 0]}
    - {use: _building_star, size: 0.09, at: [-0.27, 0.67, 0.22], turn: [-14, -50, 20]}
    - {use: _building_lit_door, size: [0.22, 0.34, 1], at: [-0.19, 0.08, 0.3], turn: [0, -32, 0]}
    - {use: _building_porthole, size: 0.15, at: [0.09, 0.34, 0.36], turn: [0, 14, 0], copies: 2, spin: [0, 38, 0]}
    - {shape: box, size: [0.26, 0.06, 0.14], at: [-0.26, 0.03, 0.42], turn: [0, -32, 0], color: "#ffd848"}
    - {use: _building_star, size: 0.2, at: [0.3, 0.16, 0.36], turn: [-20, 10, -15]}
  _observatory_dome:
    - {shape: ball, size: [0.7, 0.74, 0.7], sides: 24, color: "#141468", color_to: "#3858e8", gloss: 0.6}
    - {shape: ring, size: [0.76, 1.5, 0.72], thickness: 0.11, turn: [0, 0, 90], sides: 24, color: "#141438"}  # the slit
    - {shape: ring, size: [0.77, 0.72, 0.73], thickness: 0.045, at: [0.075, 0, 0], turn: [0, 0, 90], sides: 24, mirror: true, color: "#ffc828", gloss: 0.6}
