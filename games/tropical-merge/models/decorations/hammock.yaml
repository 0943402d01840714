models:
  hammock:
    - {use: _hammock, turn: [0, -15, 0]}
  _hammock:
    - {shape: tube, points: [[0.42, 0, 0], [0.44, 0.35, 0], [0.5, 0.7, 0]], curved: true, thickness: [0.14, 0.09], sides: 8, mirror: true, color: "#9a5a28", color_to: "#d9a055"}
    - {use: _crown, size: 0.48, at: [0.5, 0.72, 0], mirror: true}
    - {shape: tube, points: [[-0.43, 0.5, 0], [-0.24, 0.4, -0.135], [0, 0.33, -0.18], [0.24, 0.4, -0.135], [0.43, 0.5, 0]], curved: true, thickness: [0.03, 0.09, 0.1, 0.09, 0.03], sides: 8, color: "#1890e0"}
    - {shape: tube, points: [[-0.43, 0.5, 0], [-0.24, 0.37, -0.068], [0, 0.3, -0.09], [0.24, 0.37, -0.068], [0.43, 0.5, 0]], curved: true, thickness: [0.03, 0.09, 0.1, 0.09, 0.03], sides: 8, color: "#fffaf0"}
    - {shape: tube, points: [[-0.43, 0.5, 0], [-0.24, 0.34, 0], [0, 0.27, 0], [0.24, 0.34, 0], [0.43, 0.5, 0]], curved: true, thickness: [0.03, 0.09, 0.1, 0.09, 0.03], sides: 8, color: "#1890e0"}
    - {shape: tube, points: [[-0.43, 0.5, 0], [-0.24, 0.32, 0.068], [0, 0.25, 0.09], [0.24, 0.32, 0.068], [0.43, 0.5, 0]], curved: true, thickness: [0.03, 0.09, 0.1, 0.09, 0.03], sides: 8, color: "#fffaf0"}
    - {shape: tube, points: [[-0.43, 0.5, 0], [-0.24, 0.31, 0.135], [0, 0.24, 0.18], [0.24, 0.31, 0.135], [0.43, 0.5, 0]], curved: true, thickness: [0.03, 0.09, 0.1, 0.09, 0.03], sides: 8, color: "#1890e0"}
    - {shape: ball, size: [0.17, 0.1, 0.19], at: [-0.19, 0.41, 0], turn: [0, 0, -25], color: "#ff7a2e"}  # a pillow
