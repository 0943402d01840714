models:
  _stool:
    - {shape: cylinder, size: [0.045, 0.16, 0.045], at: [0, 0.08, 0], color: "#8f5226"}
    - {shape: cylinder, size: [0.15, 0.05, 0.15], at: [0, 0.17, 0], color: "#ff5fa2"}
