models:
  _watermelon_whole:  # One unit wide, on end.
    - {sides: 20, color: "#3fb52e", color_to: "#8fe04a", gloss: 0.55}
    - {size: [0.44, 1.02, 1.035], sides: 20, copies: 5, spin: [0, 36, 0], color: "#0b6a2c", gloss: 0.55}  # stripes
