models:
  juice_bar:
    - {use: _juice_bar, turn: [0, -45, 0]}
  _juice_bar:
    - {shape: cylinder, size: [0.86, 0.04, 0.86], at: [0, 0.02, 0], sides: 20, color: "#eab066"}
    - {shape: cylinder, size: [0.085, 0.26, 0.085], at: [0.25, 0.16, 0], copies: 18, spin: [0, 20, 0], sides: 8, color: "#5aa82a", color_to: "#b5dd4a"}  # bamboo
    - {shape: cylinder, size: [0.68, 0.045, 0.68], at: [0, 0.3, 0], sides: 20, color: "#ff7a2e"}
    - {shape: cylinder, size: [0.05, 0.46, 0.05], at: [0.26, 0.53, 0], copies: 4, spin: [0, 90, 0], color: "#8f5226"}
    - {shape: lathe, points: [[0.41, 0.73], [0.1, 0.91]], color: "#dc9a2e", color_to: "#ffd966", gloss: 0}
    - {shape: ball, size: [0.13, 0.2, 0.06], at: [0, 0.745, 0.37], turn: [-48, 0, 0], copies: 20, spin: [0, 18, 0], sides: 6, color: "#d18d28", color_to: "#f0ba4a", gloss: 0}
    - {use: _drink, size: 0.95, at: [0, 0.89, 0], turn: [0, 45, 0]}
    - {use: _drink, size: 0.4, at: [0.1, 0.32, 0.25], turn: [0, 45, 0]}
    - {use: _island_pineapple, size: 0.75, at: [0.25, 0.32, 0.1]}
    - {use: _stool, at: [-0.06, 0.02, 0.43], copies: 3, spin: [0, 53, 0]}
