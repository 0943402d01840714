models:
  boulder:
    - {shape: ball, size: [0.76, 0.72, 0.68], at: [-0.06, 0.25, -0.04], sides: 7, turn: [10, 20, 12], smooth: false, color: "#69738a", color_to: "#bcc4cf"}
    - {shape: ball, size: [0.4, 0.36, 0.38], at: [0.3, 0.12, 0.18], sides: 6, turn: [20, 50, 0], smooth: false, color: "#69738a", color_to: "#b0b9c6"}
    - {shape: ball, size: [0.22, 0.18, 0.2], at: [-0.28, 0.06, 0.33], sides: 5, turn: [0, 10, 20], smooth: false, color: "#69738a", color_to: "#bcc4cf"}
    - {use: _island_tuft, size: 0.6, at: [0.02, 0, 0.34]}
