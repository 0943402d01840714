models:
  _banana_trunk:  # One unit tall.
    - {shape: cylinder, size: [0.2, 0.26, 0.2], taper: 1.25, at: [0, 0.13, 0], copies: 4, step: [0, 0.25, 0], sides: 10, color: "#85501e", color_to: "#cf963e"}
