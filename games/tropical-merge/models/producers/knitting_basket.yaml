models:
  knitting_basket:
    - {use: _producer_base}
    - {shape: lathe, points: [[0.22, 0.08], [0.29, 0.32]], color: "#6e3812"}
    - {use: _weave, size: [0.66, 0.8, 0.66], at: [0, 0.13, 0]}
    - {use: _weave, size: [0.75, 0.8, 0.75], turn: [0, 18, 0], at: [0, 0.21, 0]}
    - {shape: ring, size: 0.66, thickness: 0.12, at: [0, 0.3, 0], color: "#a85a21"}
    - {use: _knitting_yarn, size: 0.3, turn: [0, 40, 30], at: [-0.14, 0.43, -0.08], color: "#2a8cf0"}
    - {use: _knitting_yarn, size: 0.36, at: [0.09, 0.44, 0.06], color: "#f53d8f"}
    - {shape: tube, points: [[0.04, 0.5, 0.04], [0.3, 0.8, 0]], thickness: 0.035, sides: 6, copies: 2, spin: [0, 130, 0], color: "#6f8aa8", gloss: 0.7}  # needles
    - {size: 0.08, at: [0.3, 0.8, 0], copies: 2, spin: [0, 130, 0], sides: 8, color: "#e5352b"}
    - {shape: tube, curved: true, points: [[0.12, 0.4, 0.22], [0.16, 0.32, 0.33], [0.16, 0.13, 0.32], [0.02, 0.1, 0.37], [-0.14, 0.1, 0.33]], thickness: 0.035, sides: 6, color: "#f53d8f"}
