models:
  scarecrow:
    - {size: [0.6, 0.16, 0.46], at: [0, 0.04, 0], color: "#d9900f", color_to: "#ffd23d"}
    - {shape: cylinder, size: [0.08, 0.4, 0.08], at: [0, 0.2, 0], color: "#743a16"}
    - {shape: tube, points: [[0, 0.6, 0], [0.36, 0.63, 0]], thickness: [0.17, 0.19], sides: 10, mirror: true, color: "#e5302b"}
    - {shape: cylinder, size: [0.195, 0.035, 0.195], turn: [0, 0, 95], at: [0.22, 0.618, 0], copies: 2, step: [0.08, 0.007, 0], mirror: true, color: "#8f1420"}
    - {use: _scarecrow_straw, turn: [0, 0, -90], at: [0.34, 0.63, 0], mirror: true}
    - {shape: box, size: [0.33, 0.28, 0.22], round: 0.07, at: [0, 0.52, 0], color: "#1a55c0", color_to: "#2f8cf0"}
    - {shape: tube, points: [[0.07, 0.44, 0.02], [0.13, 0.27, 0.08]], thickness: 0.16, sides: 10, mirror: true, color: "#1a5fd0"}
    - {use: _scarecrow_straw, turn: [-20, 0, -162], at: [0.125, 0.29, 0.08], mirror: true}
    - {shape: box, size: [0.1, 0.09, 0.02], turn: [0, 0, 14], at: [0.06, 0.48, 0.11], color: "#ffd22e"}  # patch
    - {use: _scarecrow_head, size: 1.08, turn: [-24, 0, -6], at: [0, 0.82, 0.04]}
    - {size: [0.2, 0.16, 0.18], at: [-0.27, 0.08, 0.2], color: "#e04a00", color_to: "#ff9a1a"}
    - {shape: cylinder, size: [0.035, 0.06, 0.035], at: [-0.27, 0.18, 0.2], color: "#23701f"}
  _scarecrow_straw:
    - {shape: cone, size: [0.07, 0.18, 0.07], turn: [0, 0, 30], at: [-0.04, 0.07, 0], copies: 3, spin: [0, 0, -30], sides: 6, color: "#ffc81f", glow: 0.2}
  _scarecrow_head:
    - {size: [0.38, 0.34, 0.34], color: "#eeb468", color_to: "#ffdc9a", glow: 0.2}
    - {use: _starfish_eye, size: 0.085, at: [-0.08, 0.02, 0.15], copies: 2, step: [0.16, 0, 0]}
    - {shape: cone, size: [0.06, 0.09, 0.06], turn: [90, 0, 0], at: [0, -0.03, 0.19], color: "#ff6a0a"}
    - {shape: tube, curved: true, points: [[-0.09, -0.06, 0.14], [0, -0.105, 0.14], [0.09, -0.06, 0.14]], thickness: 0.022, sides: 6, color: "#5f2410"}
    - {use: _scarecrow_straw, size: 0.85, turn: [0, 0, -125], at: [0.14, 0.07, 0.02], mirror: true}
    - {size: [0.58, 0.06, 0.46], at: [0, 0.12, -0.02], color: "#7f4017"}
    - {shape: cylinder, size: [0.32, 0.18, 0.3], taper: 0.55, at: [0, 0.22, -0.02], color: "#7f4017", color_to: "#b36a2c"}
    - {shape: ring, size: 0.33, thickness: 0.16, at: [0, 0.165, -0.02], color: "#3fb83a"}
