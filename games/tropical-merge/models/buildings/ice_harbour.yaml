models:
  ice_harbour:
    - {use: _ice_harbour, turn: [0, -45, 0]}
  _ice_harbour_boat:
    - {use: _ferry_hull, size: [0.72, 0.1, 0.9], at: [0, 0.05, 0], color: "#ff7a1e"}
    - {use: _ferry_hull, size: [0.76, 0.025, 0.97], at: [0, 0.105, 0], color: "#fffaf0"}
    - {use: _ferry_hull, size: [0.64, 0.03, 0.72], at: [0, 0.107, 0], color: "#a85a24"}
    - {use: _building_penguin, size: 0.27, at: [-0.02, 0.11, 0], turn: [-10, 45, 0]}
  _ice_harbour:
    - {shape: box, size: [0.88, 0.05, 0.86], at: [0, 0.025, 0], round: 0.025, color: "#0f58b8", color_to: "#1f88e0", gloss: 0.6}
    - {shape: box, size: [0.215, 0.19, 0.44], at: [-0.33, 0.1, -0.22], copies: 4, step: [0.22, 0, 0], round: 0.03, color: "#38b8f0", color_to: "#d2f5ff", gloss: 0.7, glow: 0.25}
    - {shape: box, size: [0.2, 0.19, 0.21], at: [-0.34, 0.1, 0.11], copies: 2, step: [0, 0, 0.215], round: 0.03, color: "#38b8f0", color_to: "#d2f5ff", gloss: 0.7, glow: 0.25}
    - {shape: box, size: [0.42, 0.36, 0.36], at: [-0.18, 0.37, -0.23], color: "#1a4aa8", color_to: "#2f7ae0"}
    - {shape: slab, points: [[-0.21, 0], [0.21, 0], [0, 0.22]], thickness: 0.36, at: [-0.18, 0.545, -0.23], round: 0, color: "#2f7ae0"}
    - {use: _gable, size: [0.56, 0.62, 0.46], at: [-0.18, 0.52, -0.23], color: "#f0483e"}
    - {use: _building_snow_roof, size: [0.56, 0.62, 0.43], at: [-0.18, 0.52, -0.23]}
    - {use: _building_lit_door, size: [0.19, 0.26, 0.4], at: [-0.18, 0.19, -0.05]}
    - {use: _buoy, size: 0.15, at: [-0.18, 0.56, -0.035]}
    - {use: _building_porthole, size: 0.14, at: [0.03, 0.37, -0.2], turn: [0, 90, 0]}
    - {use: _ice_harbour_anchor, size: 0.5, at: [0.29, 0.21, -0.26], turn: [-6, 45, -6]}
    - {shape: cylinder, size: [0.07, 0.1, 0.07], at: [-0.34, 0.23, 0.12], color: "#2a2f55"}  # a bollard
    - {shape: tube, points: [[-0.34, 0.25, 0.12], [-0.2, 0.15, 0.2], [-0.08, 0.15, 0.24]], curved: true, thickness: 0.022, sides: 6, color: "#ffe0a0"}
    - {shape: cylinder, size: [0.13, 0.16, 0.13], at: [-0.34, 0.27, 0.33], taper: 0.8, color: "#f0483e"}  # the harbour light
    - {shape: ball, size: 0.11, at: [-0.34, 0.39, 0.33], color: "#ffe060", glow: 1}
    - {shape: cone, size: [0.15, 0.08, 0.15], at: [-0.34, 0.47, 0.33], color: "#ffffff", glow: 0.4}
    - {use: _ice_harbour_boat, at: [0.11, 0.04, 0.25]}
    - {shape: cylinder, size: [0.13, 0.03, 0.11], at: [0.35, 0.06, 0.08], sides: 5, smooth: false, color: "#ffffff", glow: 0.4}  # a floe
