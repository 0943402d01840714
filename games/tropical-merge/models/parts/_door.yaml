models:
  _door:
    - {use: _arch, size: [1, 1, 0.03], color: "#fffaf0"}
    - {use: _arch, size: [0.76, 0.9, 0.05], color: "#e0502e"}
    - {shape: ball, size: [0.16, 0.1, 0.04], at: [0.2, 0.4, 0.03], color: "#ffd230"}
