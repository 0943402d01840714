models:
  charred_tree:
    - {size: [0.6, 0.1, 0.46], at: [0, 0.02, 0], sides: 9, color: "#48444f", color_to: "#85808a"}  # ash
    - {shape: tube, points: [[0, 0, 0], [0.02, 0.25, 0], [-0.04, 0.55, 0], [0.04, 0.88, 0], [-0.02, 1.25, 0]], thickness: [0.28, 0.19, 0.16, 0.11, 0.02], sides: 6, smooth: false, color: "#1c181f", color_to: "#4a4048"}
    - {shape: tube, points: [[-0.03, 0.48, 0], [-0.27, 0.66, 0], [-0.32, 0.85, 0], [-0.42, 1, 0]], thickness: [0.13, 0.09, 0.02], sides: 6, smooth: false, color: "#28222a", color_to: "#4a4048"}
    - {shape: tube, points: [[0, 0.64, 0], [0.26, 0.8, 0], [0.33, 1.12, 0]], thickness: [0.12, 0.08, 0.02], sides: 6, smooth: false, color: "#28222a", color_to: "#4a4048"}
    - {shape: tube, points: [[0.25, 0.8, 0], [0.45, 0.86, 0]], thickness: [0.07, 0.02], sides: 5, copies: 2, step: [-0.55, -0.02, 0], color: "#3a323a"}
    - {shape: tube, points: [[0.03, 0.92, 0], [-0.18, 1.1, 0]], thickness: [0.07, 0.02], sides: 5, color: "#3a323a"}
    - {shape: tube, points: [[-0.02, 0.08, 0.125], [0.04, 0.2, 0.1], [-0.01, 0.33, 0.09], [0, 0.42, 0.085], [-0.04, 0.56, 0.075]], thickness: [0.05, 0.02], sides: 5, color: "#ff4a0f", color_to: "#ffb01f", glow: 1}  # ember seam
    - {size: 0.05, at: [-0.42, 1, 0], copies: 2, step: [0.75, 0.12, 0], sides: 6, color: "#ff7a14", glow: 1}
    - {size: 0.055, at: [-0.18, 0.06, 0.1], copies: 2, step: [0.36, 0, 0.03], sides: 6, color: "#ff5a0f", glow: 1}
