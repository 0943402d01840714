models:
  topiary_crab:
    - {shape: cylinder, size: [0.34, 0.24, 0.34], at: [0, 0.12, 0], taper: 1.3, color: "#c04a22", color_to: "#f07a3a"}
    - {shape: ring, size: 0.5, at: [0, 0.25, 0], thickness: 0.16, color: "#ff8a48"}
    - {shape: cylinder, size: [0.4, 0.02, 0.4], at: [0, 0.25, 0], color: "#4a3028"}
    - {shape: cylinder, size: [0.08, 0.3, 0.08], at: [0, 0.4, 0], color: "#8f5226", color_to: "#c9803a"}
    - {size: [0.58, 0.36, 0.36], at: [0, 0.67, 0], color: "#075a34", color_to: "#2fa83c", gloss: 0}
    - {shape: tube, points: [[0.18, 0.66, 0], [0.37, 0.65, 0], [0.46, 0.53, 0]], curved: true, thickness: [0.1, 0.09, 0.04], sides: 7, copies: 3, step: [-0.055, -0.045, 0.06], mirror: true, color: "#075a34", color_to: "#2fa83c", gloss: 0}
    - {shape: tube, points: [[0.2, 0.72, 0], [0.35, 0.8, 0], [0.37, 0.92, 0]], curved: true, thickness: 0.1, sides: 7, mirror: true, color: "#075a34", color_to: "#2fa83c", gloss: 0}
    - {use: _topiary_crab_claw, at: [0.36, 0.93, 0], turn: [-20, 0, -5], mirror: true}
    - {shape: cylinder, size: [0.06, 0.16, 0.06], at: [0.1, 0.88, 0.04], mirror: true, color: "#075a34", color_to: "#2fa83c", gloss: 0}
    - {use: _eye, size: 0.16, at: [0.1, 0.97, 0.08], turn: [-32, 0, 0], mirror: true}
    - {shape: tube, points: [[-0.08, 0.73, 0.165], [0, 0.68, 0.182], [0.08, 0.73, 0.165]], curved: true, thickness: 0.03, sides: 6, color: "#06331f"}
    - {use: _island_pink, size: 0.11, at: [0.17, 0.75, 0.15], mirror: true}
    - {use: _island_leaf, size: 0.4, at: [0.02, 0.36, 0.05], turn: [0, 0, -60], mirror: true}
  _topiary_crab_claw:
    - {shape: tube, points: [[-0.02, -0.02, 0], [0.08, 0.07, 0], [0.09, 0.19, 0], [0.01, 0.3, 0]], curved: true, thickness: [0.13, 0.17, 0.12, 0.02], sides: 8, color: "#075a34", color_to: "#2fa83c", gloss: 0}
    - {shape: tube, points: [[0.02, 0, 0], [-0.08, 0.08, 0], [-0.09, 0.23, 0]], curved: true, thickness: [0.13, 0.11, 0.02], sides: 8, color: "#075a34", color_to: "#2fa83c", gloss: 0}
