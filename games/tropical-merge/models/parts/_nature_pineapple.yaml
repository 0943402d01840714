models:
  _nature_pineapple:
    - {size: [0.34, 0.44, 0.34], color: "#d9770b"}
    - {size: 0.115, at: [0, -0.04, 0.135], copies: 9, spin: [0, 40, 0], sides: 6, color: "#f59a0e", color_to: "#ffd32b"}
    - {size: 0.115, at: [0.045, 0.05, 0.123], copies: 9, spin: [0, 40, 0], sides: 6, color: "#f59a0e", color_to: "#ffd32b"}
    - {size: 0.105, at: [0, 0.135, 0.1], copies: 9, spin: [0, 40, 0], sides: 6, color: "#f59a0e", color_to: "#ffd32b"}
    - {shape: tube, curved: true, points: [[0, 0.17, 0], [0.06, 0.3, 0], [0.18, 0.35, 0]], thickness: [0.06, 0.1, 0.01], copies: 6, spin: [0, 60, 0], sides: 6, color: "#12863a", color_to: "#45c43a"}
    - {shape: tube, curved: true, points: [[0, 0.2, 0], [0, 0.36, 0.02], [0, 0.48, 0.09]], thickness: [0.06, 0.09, 0.01], copies: 3, spin: [0, 120, 0], sides: 6, color: "#12863a", color_to: "#74df40"}
