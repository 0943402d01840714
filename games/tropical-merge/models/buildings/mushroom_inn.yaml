models:
  mushroom_inn:
    - {use: _mushroom_inn, turn: [0, -45, 0]}
  _mushroom_inn_cap:
    - {use: _mushroom_inn_dome}
    - {use: _mushroom_inn_spots}
  _mushroom_inn:
    - {shape: cylinder, size: [0.92, 0.05, 0.92], at: [0, 0.025, 0], sides: 20, taper: 0.94, color: "#1f8f45", color_to: "#5cc844"}
    - {shape: lathe, points: [[0.27, 0.03], [0.32, 0.18], [0.28, 0.45], [0.21, 0.76]], curved: true, sides: 20, color: "#f5c98a", color_to: "#fff6dc", glow: 0.3}
    - {use: _mushroom_inn_cap, at: [0, 0.72, 0], turn: [-7, 45, 0]}
    - {use: _building_lit_door, size: [0.22, 0.32, 1], at: [0.06, 0.05, 0.285], turn: [0, 12, 0]}
    - {use: _building_porthole, size: 0.17, at: [0.305, 0.29, 0.05], turn: [-5, 80, 0]}
    - {use: _building_porthole, size: 0.13, at: [0.19, 0.49, 0.19], turn: [-10, 45, 0]}
    - {use: _building_lit_door, size: [0.19, 0.21, 2.2], at: [0.255, 0.91, 0.255], turn: [0, 45, 0]}  # the attic window
    - {shape: cylinder, size: [0.09, 0.22, 0.09], at: [0.1, 1.15, -0.26], color: "#7f8fa8", color_to: "#cdd5df"}  # the chimney
    - {shape: cone, size: [0.16, 0.09, 0.16], at: [0.1, 1.3, -0.26], color: "#8f5226"}
    - {shape: tube, points: [[-0.17, 0.55, 0.17], [-0.4, 0.55, 0.4]], thickness: 0.035, sides: 6, color: "#7a4020"}
    - {use: _mushroom_inn_sign, at: [-0.32, 0.42, 0.33], turn: [0, 45, 0]}
    - {use: _mushroom_inn_sprout, size: 0.3, at: [0.38, 0.03, -0.2], turn: [0, 0, -10]}
    - {use: _mushroom_inn_sprout, size: 0.17, at: [0.41, 0.03, 0.12]}
    - {shape: ball, size: [0.22, 0.06, 0.14], at: [0.08, 0.05, 0.4], color: "#aab4c4"}
  _mushroom_inn_sign:
    - {shape: box, size: [0.19, 0.19, 0.03], color: "#12808f"}
    - {shape: box, size: [0.02, 0.06, 0.02], at: [0.06, 0.11, 0], mirror: true, color: "#7a4020"}
    - {shape: box, size: [0.08, 0.1, 0.05], at: [-0.015, -0.015, 0], round: 0.01, color: "#ffc020", glow: 0.6}  # a mug
    - {shape: ring, size: 0.07, thickness: 0.28, turn: [90, 0, 0], at: [0.035, -0.015, 0.018], color: "#ffc020", glow: 0.6}
    - {shape: ball, size: [0.1, 0.05, 0.06], at: [-0.015, 0.04, 0.005], color: "#ffffff", glow: 0.6}
