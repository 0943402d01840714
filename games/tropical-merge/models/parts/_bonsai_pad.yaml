models:
  _bonsai_pad:
    - {size: [0.75, 0.48, 0.65], at: [0, 0.09, 0], color: "#128a3e", color_to: "#74df40"}
    - {size: [0.4, 0.3, 0.36], at: [0, 0, 0.29], copies: 7, spin: [0, 51.4, 0], sides: 8, color: "#0c7538", color_to: "#45c43a"}
