models:
  _bell_tower_spire:
    - {shape: cylinder, size: [0.72, 0.3, 0.72], at: [0, 0.15, 0], sides: 4, taper: 0.04, smooth: false, color: "#c8242e", color_to: "#ff5a48"}
