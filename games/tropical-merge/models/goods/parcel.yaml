models:
  parcel:
    - {use: _parcel_box, size: [1, 1.08, 1], turn: [0, -24, 0]}
  _parcel_box:
    - {shape: box, size: [0.7, 0.5, 0.56], round: 0.04, at: [0, 0.25, 0], color: "#a85f24", color_to: "#dc9748"}
    - {shape: box, size: [0.045, 0.52, 0.585], at: [-0.08, 0.255, 0], color: "#fff6dc", glow: 0.3}  # string
    - {shape: box, size: [0.725, 0.52, 0.045], at: [0, 0.255, 0], color: "#fff6dc", glow: 0.3}
    - {use: _ribbon, size: 0.7, turn: [-35, 20, 0], at: [-0.08, 0.56, 0], color: "#fff6dc"}
    - {shape: box, size: [0.3, 0.19, 0.02], round: 0.005, at: [0.14, 0.15, 0.28], color: "#ffffff", glow: 0.6}  # address
    - {shape: box, size: [0.22, 0.025, 0.02], round: 0.005, at: [0.14, 0.115, 0.287], copies: 2, step: [0, 0.07, 0], color: "#2c4a78"}
    - {shape: box, size: [0.16, 0.16, 0.02], round: 0.005, turn: [0, 0, -8], at: [0.21, 0.37, 0.28], color: "#f02d3d", glow: 0.3}  # stamp
    - {use: _star, size: [0.11, 0.11, 0.05], at: [0.21, 0.37, 0.295], color: "#ffffff"}
    - {shape: box, size: [0.15, 0.012, 0.15], round: 0.005, turn: [0, 15, 0], at: [0.2, 0.503, 0.14], color: "#2a8cf0"}
