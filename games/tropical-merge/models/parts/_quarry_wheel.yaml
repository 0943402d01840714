models:
  _quarry_wheel:  # Faces the viewer, one unit wide.
    - {shape: ring, thickness: 0.26, size: [1, 1.3, 1], turn: [90, 0, 0], color: "#2f3550", gloss: 0.4}
    - {shape: cylinder, size: [0.6, 0.2, 0.6], turn: [90, 0, 0], color: "#ffc21f"}
    - {size: [0.24, 0.24, 0.4], sides: 8, color: "#2f3550"}
