models:
  stump:
    - {shape: lathe, curved: true, points: [[0.4, 0], [0.31, 0.16], [0.28, 0.36], [0.3, 0.52]], color: "#47332a", color_to: "#7a5c44", gloss: 0}
    - {shape: tube, curved: true, points: [[0.02, 0.51, 0.25], [0, 0.3, 0.24], [0.04, 0.12, 0.34], [0.13, 0.03, 0.44], [0.1, 0, 0.54]], thickness: [0.11, 0.17, 0.2, 0.14, 0.04], sides: 7, copies: 6, spin: [0, 61, 0], color: "#4a352a", color_to: "#806148", gloss: 0}  # roots
    - {shape: cylinder, size: [0.52, 0.03, 0.52], at: [0, 0.525, 0], color: "#bfa078", gloss: 0}
    - {shape: ring, size: [0.38, 0.2, 0.38], thickness: 0.07, at: [0, 0.54, 0], color: "#85674a"}
    - {shape: ring, size: [0.19, 0.1, 0.19], thickness: 0.14, at: [0, 0.54, 0], color: "#85674a"}
    - {shape: slab, points: [[0, 0], [0.22, -0.16], [0.15, -0.22]], thickness: 0.01, round: 0, turn: [-90, 0, 0], at: [0, 0.548, 0], color: "#3a2a22"}  # split
    - {shape: slab, points: [[-0.2, 0], [0.18, 0], [0.12, 0.09], [0.06, 0.06], [0, 0.16], [-0.05, 0.11], [-0.13, 0.22], [-0.19, 0.12]], thickness: 0.07, round: 0.01, turn: [0, 25, 0], at: [-0.09, 0.49, -0.22], color: "#5a4232", color_to: "#9a7c5a"}  # splinters
    - {shape: tube, curved: true, points: [[0.22, 0.3, 0], [0.38, 0.4, 0], [0.43, 0.57, -0.02]], thickness: [0.17, 0.08], sides: 7, color: "#5a4232", color_to: "#806148"}
    - {size: [0.13, 0.18, 0.08], turn: [0, -25, 0], at: [-0.13, 0.29, 0.25], color: "#20160f", gloss: 0}  # knot hole
    - {size: [0.24, 0.12, 0.2], at: [-0.3, 0.14, 0.2], sides: 8, color: "#4a6332", color_to: "#6f8a45", gloss: 0}
