models:
  sailboat:
    - {use: _hull, turn: [0, 70, 0], at: [-0.03, 0, 0]}
    - {use: _rig, turn: [0, -16, 0]}
    - {shape: ring, size: 0.21, thickness: 0.32, turn: [90, -20, 0], at: [-0.14, 0.19, 0.3], color: "#ff6a1f"}  # lifebuoy
  _hull:
    - {use: _strake, size: [0.72, 1, 0.78], at: [0, 0.045, 0], color: "#85451b"}
    - {use: _strake, size: [0.86, 1, 0.87], at: [0, 0.115, 0], color: "#1a6fd6"}
    - {use: _strake, size: [0.95, 1, 0.94], at: [0, 0.185, 0], color: "#2a8cf0"}
    - {use: _strake, at: [0, 0.255, 0], color: "#ffffff"}
    - {use: _nature_deck, at: [0, 0.255, 0], color: "#cf8232"}
  _rig:
    - {shape: cylinder, size: [0.06, 0.98, 0.06], at: [0.06, 0.74, 0], color: "#85451b"}
    - {shape: tube, points: [[0.06, 0.42, 0], [-0.47, 0.42, 0]], thickness: 0.05, sides: 8, color: "#85451b"}  # boom
    - {shape: slab, points: [[0.03, 0.45], [0.03, 0.63], [-0.39, 0.63], [-0.46, 0.45]], thickness: 0.04, round: 0, color: "#f5303f", glow: 0.3}  # mainsail, in three stripes
    - {shape: slab, points: [[0.03, 0.63], [0.03, 0.82], [-0.28, 0.82], [-0.39, 0.63]], thickness: 0.04, round: 0, color: "#ffffff", glow: 0.7}
    - {shape: slab, points: [[0.03, 0.82], [0.03, 1.11], [-0.13, 0.98], [-0.28, 0.82]], thickness: 0.04, round: 0, color: "#f5303f", glow: 0.3}
    - {shape: slab, points: [[0.11, 0.42], [0.52, 0.4], [0.36, 0.74], [0.11, 1.04]], thickness: 0.02, round: 0.05, color: "#ffffff", glow: 0.6}  # jib
    - {shape: tube, points: [[0.09, 1.06, 0], [0.36, 0.74, 0], [0.53, 0.4, 0], [0.52, 0.3, 0]], thickness: 0.045, sides: 6, color: "#1a6fd6"}  # forestay
    - {shape: slab, points: [[0.08, 1.09], [0.32, 1.16], [0.08, 1.23]], thickness: 0.02, color: "#14b0c0"}  # pennant
