models:
  _mushroom_moss:
    - {size: [0.8, 0.14, 0.7], at: [0, 0.04, 0], color: "#1c8f34", color_to: "#5cc83a"}
    - {size: [0.24, 0.14, 0.22], at: [0.1, 0.05, 0.3], copies: 7, spin: [0, 51, 0], sides: 8, color: "#1c8f34", color_to: "#6fd63c"}
