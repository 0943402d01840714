models:
  glowcap:
    - {use: _mushroom_moss, size: 0.95, color: "#283c8f"}
    - {use: _glowcap, at: [0, 0, -0.04]}
    - {use: _glowcap, size: 0.38, turn: [0, 0, 16], at: [-0.22, 0.05, 0.16]}
    - {use: _glowcap, size: 0.3, turn: [0, 0, -16], at: [0.24, 0.05, 0.18]}
    - {use: _sparkle, size: 0.2, at: [0.34, 1, 0]}
  _glowcap:
    - {shape: tube, curved: true, points: [[0, 0, 0], [0.04, 0.25, 0], [-0.02, 0.5, 0], [0, 0.72, 0]], thickness: [0.25, 0.15, 0.13], sides: 10, color: "#20c8d8", color_to: "#d8fff8", glow: 0.7}
    - {shape: lathe, curved: true, points: [[0.2, -0.02], [0.41, 0], [0.33, 0.13], [0.19, 0.33], [0, 0.43]], sides: 20, turn: [-12, 0, 0], at: [0, 0.66, 0], color: "#2460ff", color_to: "#9a2ff0", gloss: 0.6, glow: 0.5}
    - {use: _glowcap_lights, turn: [-12, 0, 0], at: [0, 0.66, 0]}
  _glowcap_lights:
    - {size: [0.15, 0.08, 0.1], at: [0, -0.01, 0.38], copies: 16, spin: [0, 22.5, 0], sides: 8, color: "#3dffe8", glow: 1}  # frill
    - {size: 0.1, at: [0, 0.14, 0.295], copies: 7, spin: [0, 51.43, 0], sides: 8, color: "#9dfff0", glow: 1}
    - {size: 0.08, at: [0.09, 0.3, 0.175], copies: 5, spin: [0, 72, 0], sides: 8, color: "#9dfff0", glow: 1}
