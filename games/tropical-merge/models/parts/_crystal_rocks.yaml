models:
  _crystal_rocks:
    - {size: [0.7, 0.26, 0.6], at: [0, 0.08, 0], sides: 7, smooth: false, color: "#3a3c5c", color_to: "#747a9e"}
    - {size: [0.25, 0.19, 0.23], at: [0.1, 0.07, 0.27], copies: 5, spin: [0, 70, 0], sides: 5, smooth: false, color: "#4a4e70", color_to: "#8a90b0"}
