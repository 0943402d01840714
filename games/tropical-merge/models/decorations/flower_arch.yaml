models:
  flower_arch:
    - {shape: tube, points: [[-0.38, 0, 0], [-0.38, 0.55, 0], [-0.26, 0.86, 0], [0, 0.97, 0], [0.26, 0.86, 0], [0.38, 0.55, 0], [0.38, 0, 0]], curved: true, thickness: 0.1, sides: 8, color: "#fffaf0"}
    - {shape: cylinder, size: [0.19, 0.16, 0.19], at: [0.38, 0.08, 0], taper: 1.3, mirror: true, color: "#d9602e"}
    - {shape: ball, size: [0.24, 0.22, 0.17], at: [0.38, 0.24, 0], mirror: true, sides: 8, color: "#0d6b40", color_to: "#35b043"}
    - {shape: ball, size: [0.24, 0.22, 0.17], at: [0.39, 0.56, 0], mirror: true, sides: 8, color: "#0d6b40", color_to: "#35b043"}
    - {shape: ball, size: [0.24, 0.22, 0.17], at: [0.31, 0.79, 0], mirror: true, sides: 8, color: "#0d6b40", color_to: "#35b043"}
    - {shape: ball, size: [0.24, 0.22, 0.17], at: [0.13, 0.94, 0], mirror: true, sides: 8, color: "#0d6b40", color_to: "#35b043"}
    - {use: _island_pink, size: 0.3, at: [0, 0.98, 0.12]}
    - {use: _yellow, size: 0.22, at: [0.24, 0.86, 0.12], mirror: true}
    - {use: _red, size: 0.23, at: [0.38, 0.62, 0.12], mirror: true}
    - {use: _island_pink, size: 0.19, at: [0.38, 0.3, 0.12], mirror: true}
