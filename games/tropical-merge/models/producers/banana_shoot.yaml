models:
  banana_shoot:
    - {use: _producer_lawn}
    - {size: [0.44, 0.18, 0.4], at: [0, 0.11, 0], color: "#63341a", color_to: "#955628"}
    - {shape: cylinder, size: [0.16, 0.3, 0.16], taper: 0.6, at: [0, 0.3, 0], color: "#b5c93a", color_to: "#58c030"}
    - {use: _banana_leaf, size: 0.38, turn: [35, 0, 18], at: [0, 0.4, 0], mirror: true}
    - {use: _nature_leaf, size: [0.26, 0.34, 0.4], turn: [-10, 0, 0], at: [0, 0.42, 0]}
    - {use: _banana, size: 0.5, turn: [-15, 0, -8], at: [0.18, 0.42, 0.2]}
