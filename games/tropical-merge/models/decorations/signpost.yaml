models:
  signpost:
    - {shape: box, size: [0.11, 1.12, 0.11], at: [0, 0.56, -0.04], color: "#8f5226", color_to: "#c9803a"}
    - {size: 0.14, at: [0, 1.15, -0.04], color: "#eab066"}
    - {use: _signpost_arrow, at: [0.04, 0.97, 0.05], turn: [-12, 0, 8], color: "#f0483e"}
    - {use: _signpost_arrow, at: [-0.04, 0.7, 0.05], turn: [-12, 0, 184], color: "#ffc81f"}
    - {use: _signpost_arrow, size: 0.9, at: [0.04, 0.42, 0.05], turn: [-12, 0, -8], color: "#1890e0"}
    - {shape: box, size: [0.36, 0.04, 0.03], at: [0.02, 0.975, 0.09], turn: [0, 0, 8], color: "#fffaf0", glow: 0.25}  # lettering
    - {shape: box, size: [0.36, 0.04, 0.03], at: [-0.02, 0.71, 0.09], turn: [0, 0, 4], color: "#8f5226"}
    - {shape: box, size: [0.3, 0.04, 0.03], at: [0.02, 0.43, 0.09], turn: [0, 0, -8], color: "#fffaf0", glow: 0.25}
    - {use: _rubble, size: 1.2, at: [-0.03, 0, 0.04]}
  _signpost_arrow:
    - {shape: slab, points: [[-0.33, -0.1], [0.22, -0.1], [0.38, 0], [0.22, 0.1], [-0.33, 0.1], [-0.27, 0]], thickness: 0.05, round: 0.005, smooth: false, color: "#ffffff", glow: 0.2}
