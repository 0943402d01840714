models:
  lighthouse:
    - {use: _lighthouse, turn: [0, -45, 0]}
  _lighthouse:
    - {shape: cylinder, size: [0.82, 0.1, 0.82], at: [0, 0.05, 0], sides: 9, taper: 0.9, smooth: false, color: "#7d879c", color_to: "#c3cad4"}
    - {shape: cylinder, size: [0.56, 0.2, 0.56], at: [0, 0.2, 0], taper: 0.902, sides: 20, color: "#fffaf0"}
    - {shape: cylinder, size: [0.505, 0.2, 0.505], at: [0, 0.4, 0], taper: 0.891, sides: 20, color: "#f0483e"}
    - {shape: cylinder, size: [0.45, 0.2, 0.45], at: [0, 0.6, 0], taper: 0.878, sides: 20, color: "#fffaf0"}
    - {shape: cylinder, size: [0.395, 0.2, 0.395], at: [0, 0.8, 0], taper: 0.861, sides: 20, color: "#f0483e"}
    - {shape: cylinder, size: [0.52, 0.05, 0.52], at: [0, 0.92, 0], sides: 20, color: "#22508f"}
    - {shape: ring, size: 0.52, at: [0, 1.02, 0], thickness: 0.055, sides: 20, color: "#fffaf0"}
    - {shape: cylinder, size: [0.022, 0.09, 0.022], at: [0.245, 0.98, 0], copies: 10, spin: [0, 36, 0], sides: 6, color: "#fffaf0"}
    - {shape: cylinder, size: [0.27, 0.23, 0.27], at: [0, 1.06, 0], color: "#ffc020", color_to: "#fff08a", glow: 0.9}
    - {shape: cylinder, size: [0.025, 0.23, 0.025], at: [0.135, 1.06, 0], copies: 4, spin: [0, 90, 0], color: "#22508f"}
    - {shape: cone, size: [0.39, 0.18, 0.39], at: [0, 1.27, 0], sides: 20, color: "#f0483e"}
    - {shape: ball, size: 0.07, at: [0, 1.37, 0], color: "#ffd230"}
    - {use: _arch, size: [0.18, 0.25, 0.1], at: [0, 0.1, 0.235], color: "#22508f"}
    - {use: _window, size: 0.12, at: [0.155, 0.6, 0.155], turn: [0, 45, 0]}
    - {use: boulder, size: 0.32, at: [0.36, 0, 0.12]}
    - {use: _buoy, size: 0.17, at: [0.265, 0.25, 0.04], turn: [0, 80, 0]}
