models:
  _energy_berry:  # One unit wide.
    - {sides: 18, color: "#f5430a", color_to: "#ff9c14", gloss: 0.8, glow: 0.3}
    - {use: _energy_bolt, size: [0.7, 0.66, 1.4], turn: [-28, 0, 0], at: [0, 0.21, 0.4]}
