models:
  banana_plant:
    - {use: _producer_lawn}
    - {size: [0.42, 0.16, 0.4], at: [0, 0.11, 0], color: "#63341a", color_to: "#955628"}
    - {shape: cylinder, size: [0.19, 0.44, 0.19], taper: 0.65, at: [0, 0.36, 0], color: "#9cb32e", color_to: "#3fae30"}
    - {use: _banana_leaf, size: 0.47, turn: [30, 0, 0], at: [0, 0.44, -0.02], mirror: true}
    - {use: _nature_leaf, size: [0.46, 0.52, 0.5], turn: [-12, 0, 34], at: [0, 0.5, -0.04], copies: 2, spin: [0, 180, 0]}
    - {use: _nature_leaf, size: [0.44, 0.5, 0.5], turn: [-12, 0, 0], at: [0, 0.54, -0.06]}
    - {use: _banana_hand, size: 0.5, at: [0.1, 0.58, 0.17]}
