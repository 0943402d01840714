models:
  rowing_boat:
    - {use: _rowing_boat, size: [1, 1.15, 0.98], turn: [0, 55, 0], at: [-0.02, 0, 0]}
  _oar:
    - {shape: tube, points: [[0.08, 0.42, -0.04], [0.48, 0.2, -0.12]], thickness: 0.05, sides: 8, color: "#f0b563"}
    - {shape: box, size: [0.23, 0.04, 0.14], turn: [0, 11, -28], at: [0.52, 0.18, -0.128], color: "#ee4035"}
  _rowing_boat:
    - {use: _nature_deck, size: 0.8, at: [0, 0.08, 0], color: "#743a16"}
    - {use: _strake, size: [0.72, 1, 0.78], at: [0, 0.045, 0], color: "#85451b"}
    - {use: _strake, size: [0.86, 1, 0.87], at: [0, 0.115, 0], color: "#a85a21"}
    - {use: _strake, size: [0.95, 1, 0.94], at: [0, 0.185, 0], color: "#cf8232"}
    - {use: _strake, at: [0, 0.255, 0], color: "#14b0c0"}
    - {shape: box, size: [0.42, 0.04, 0.13], at: [0, 0.24, 0.16], copies: 2, step: [0, 0, -0.38], color: "#f5be6c"}  # seats
    - {shape: tube, points: [[0, 0.02, 0.43], [0, 0.22, 0.54], [0, 0.39, 0.58]], thickness: 0.09, sides: 8, color: "#a85a21"}  # stem
    - {use: _oar, mirror: true}
