models:
  _chest_shell:  # Closed, with a barrel lid.
    - {shape: box, size: [0.72, 0.36, 0.48], at: [0, 0.19, 0]}
    - {shape: cylinder, size: [0.44, 0.72, 0.48], turn: [0, 0, 90], at: [0, 0.39, 0], sides: 16, smooth: false}
