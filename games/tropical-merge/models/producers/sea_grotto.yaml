models:
  sea_grotto:
    - {use: _producer_base}
    - {use: _shore_water}
    - {size: [0.8, 0.9, 0.5], at: [0, 0.48, -0.15], sides: 9, smooth: false, color: "#45388f", color_to: "#8a78dc"}
    - {size: [0.5, 0.7, 0.2], at: [0, 0.36, 0.07], color: "#1fe0ff", color_to: "#120f4a", gloss: 0, glow: 0.9}  # cave mouth
    - {size: [0.28, 0.36, 0.34], turn: [10, 20, 0], at: [0.33, 0.23, 0.08], sides: 7, smooth: false, mirror: true, color: "#4d409c", color_to: "#9482e6"}
    - {size: [0.26, 0.34, 0.32], turn: [0, 10, 20], at: [0.29, 0.51, 0.05], sides: 7, smooth: false, mirror: true, color: "#5a4aad", color_to: "#a08ff0"}
    - {size: [0.36, 0.26, 0.32], turn: [10, 0, -25], at: [0.14, 0.75, 0.03], sides: 7, smooth: false, mirror: true, color: "#5a4aad", color_to: "#b0a0fa"}
    - {use: _nature_scallop, size: 0.52, turn: [-15, 0, 0], at: [0, 0.83, 0.14]}
    - {use: _shore_coral, size: 0.36, turn: [0, 0, -25], at: [0.26, 0.72, -0.05]}
    - {use: _shore_starfish, size: 0.26, turn: [-20, -15, 15], at: [-0.32, 0.5, 0.22]}
    - {use: _shore_coral, size: 0.3, at: [0.28, 0.1, 0.28]}
    - {size: 0.17, at: [0, 0.19, 0.24], color: "#ffffff", gloss: 1, glow: 0.5}
