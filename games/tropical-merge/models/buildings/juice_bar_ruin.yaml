models:
  juice_bar_ruin:
    - {use: _juice_bar_ruin, turn: [0, -45, 0]}
  _juice_bar_ruin:
    - {shape: cylinder, size: [0.86, 0.04, 0.86], at: [0, 0.02, 0], sides: 9, smooth: false, color: "#75624f"}
    - {use: _stump, size: [0.08, 0.28, 0.07], at: [0, 0.03, 0.25], copies: 7, spin: [0, -22, 0]}
    - {use: _stump, size: [0.08, 0.17, 0.07], at: [0.1, 0.03, 0.23], turn: [0, 24, 0], copies: 3, spin: [0, 34, 0]}
    - {use: _stump, size: [0.055, 0.66, 0.055], at: [-0.24, 0, 0.05]}
    - {use: _stump, size: [0.055, 0.5, 0.055], at: [0, 0, -0.26]}
    - {shape: cylinder, size: [0.6, 0.04, 0.6], at: [0, 0.25, 0], turn: [0, 0, -10], sides: 9, smooth: false, color: "#8f6c5c"}
    - {use: _fallen_thatch, size: 0.4, at: [0.08, 0.36, -0.2], turn: [22, 0, -28]}
    - {use: _drink, size: 0.8, at: [-0.04, 0.27, 0.14], turn: [0, 45, 14], color: "#e0d6c2"}
    - {use: _stool, at: [0.3, 0.09, 0.28], turn: [0, -30, -80], color: "#a8927a"}
    - {use: _litter}
