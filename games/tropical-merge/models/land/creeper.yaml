models:
  creeper:
    - {shape: tube, curved: true, points: [[-0.47, 0.02, 0.08], [-0.32, 0.22, 0.22], [-0.05, 0.24, 0.36], [0.2, 0.08, 0.4], [0.38, 0.03, 0.3]], thickness: [0.11, 0.09, 0.05], sides: 7, color: "#0c3d42", color_to: "#1f7572"}
    - {shape: tube, curved: true, points: [[0.47, 0.02, 0.06], [0.33, 0.3, 0.2], [0.08, 0.32, 0.34], [-0.12, 0.1, 0.43], [-0.34, 0.03, 0.34]], thickness: [0.11, 0.09, 0.05], sides: 7, color: "#0a3439", color_to: "#1a6868"}
    - {shape: tube, curved: true, points: [[-0.45, 0.03, -0.1], [-0.38, 0.04, 0.22], [-0.16, 0.1, 0.34], [0.03, 0.03, 0.47], [0.28, 0.14, 0.3], [0.45, 0.03, -0.1]], thickness: 0.075, sides: 7, color: "#0c3d42", color_to: "#175c5e"}
    - {use: _creeper_curl, size: 1.15, at: [-0.34, 0, 0.14]}
    - {use: _creeper_curl, size: 1.3, turn: [0, 180, 0], at: [0.3, 0, 0.1]}
    - {use: _creeper_curl, size: 0.7, turn: [0, 0, -20], at: [0.12, 0, 0.45]}
    - {use: _nature_leaf, size: 0.22, turn: [-25, 0, -20], at: [-0.17, 0.26, 0.34], color: "#2a8a7c"}
    - {use: _nature_leaf, size: 0.2, turn: [-40, 0, 110], at: [-0.24, 0.12, 0.38], mirror: true, color: "#23786f"}
  _creeper_curl:
    - {shape: tube, curved: true, points: [[0, 0, 0], [0.05, 0.16, 0], [0.02, 0.34, 0], [-0.09, 0.41, 0], [-0.16, 0.32, 0], [-0.08, 0.26, 0]], thickness: [0.1, 0.07, 0.03], sides: 7, color: "#0c3d42", color_to: "#24857f"}
