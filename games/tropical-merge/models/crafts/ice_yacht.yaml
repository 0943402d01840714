models:
  ice_yacht:
    - {shape: cylinder, size: [1, 0.05, 0.9], sides: 7, smooth: false, at: [0, 0.025, 0], color: "#2aa5f0", color_to: "#bff0ff", gloss: 0.6, glow: 0.2}
    - {use: _yacht_hull, size: 0.95, turn: [0, 62, 0], at: [0, 0.05, 0]}
    - {shape: tube, points: [[0.17, 0.3, 0.09], [0.08, 1.17, 0.04]], thickness: 0.05, sides: 8, color: "#32407a"}
    - {shape: tube, points: [[0.16, 0.44, 0.08], [-0.44, 0.44, 0]], thickness: 0.045, sides: 8, color: "#32407a"}
    - {shape: slab, points: [[0.14, 0.46], [0.07, 1.15], [-0.14, 1.02], [-0.32, 0.77], [-0.43, 0.46]], thickness: 0.03, round: 0.01, turn: [0, -7, 0], at: [0, 0, 0.05], color: "#5a35e0", color_to: "#1fb8ff", glow: 0.3}
    - {use: _flake, size: 0.44, turn: [0, -7, 0], at: [-0.1, 0.7, 0.07], color: "#ffffff"}
    - {shape: slab, points: [[0.2, 0.44], [0.44, 0.4], [0.13, 1.02]], thickness: 0.02, round: 0.03, at: [0, 0, 0.12], color: "#ff5f9e", glow: 0.3}  # jib
  _yacht_runner:
    - {shape: tube, curved: true, points: [[0, 0.03, -0.17], [0, 0.03, 0.08], [0, 0.07, 0.16], [0, 0.14, 0.15]], thickness: 0.055, sides: 6, color: "#4a6494", color_to: "#b4cce8", gloss: 0.9}
    - {shape: box, size: [0.05, 0.14, 0.07], at: [0, 0.1, -0.02], color: "#4a6494"}
  _yacht_hull:
    - {size: [0.27, 0.2, 0.92], at: [0, 0.24, 0], color: "#f0600f", color_to: "#ff9d1f", gloss: 0.7}
    - {size: [0.17, 0.06, 0.26], at: [0, 0.32, -0.16], color: "#32304e"}  # cockpit
    - {shape: box, size: [0.74, 0.05, 0.1], at: [0, 0.18, -0.14], color: "#a85a21"}
    - {use: _yacht_runner, at: [0.35, 0, -0.12], mirror: true}
    - {use: _yacht_runner, at: [0, 0, 0.34]}
