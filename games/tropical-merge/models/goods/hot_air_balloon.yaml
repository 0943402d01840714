models:
  hot_air_balloon:
    - {use: _hot_air_balloon_gore, size: [1.08, 1, 1.08], color: "#f5303f"}
    - {use: _hot_air_balloon_gore, turn: [0, 30, 0], size: [1.08, 1, 1.08], mirror: true, color: "#ffd22e"}
    - {use: _hot_air_balloon_gore, turn: [0, 60, 0], size: [1.08, 1, 1.08], mirror: true, color: "#1fa5f0"}
    - {use: _hot_air_balloon_gore, turn: [0, 90, 0], size: [1.08, 1, 1.08], color: "#f5303f"}
    - {shape: cylinder, size: [0.22, 0.1, 0.22], taper: 1.3, at: [0, 0.37, 0.03], color: "#1a5fd6"}
    - {shape: tube, points: [[0.13, 0.16, 0.18], [0.14, 0.42, 0.04]], thickness: 0.03, sides: 6, mirror: true, color: "#5f3015"}
    - {shape: cylinder, size: [0.26, 0.16, 0.24], taper: 1.2, at: [0, 0.08, 0.18], color: "#8f4816", color_to: "#dc9748"}
    - {shape: ring, size: [0.35, 0.35, 0.32], thickness: 0.15, at: [0, 0.16, 0.18], color: "#743a16"}
    - {size: [0.08, 0.11, 0.08], at: [0.18, 0.07, 0.23], mirror: true, sides: 8, color: "#fff0c4"}  # sandbags
  _hot_air_balloon_gore:  # Two opposite panels.
    - {shape: lathe, curved: true, points: [[0.11, 0.38], [0.25, 0.5], [0.41, 0.7], [0.44, 0.88], [0.33, 1.07], [0, 1.17]], size: [0.62, 1, 1], sides: 20, gloss: 0.4, glow: 0.15}
