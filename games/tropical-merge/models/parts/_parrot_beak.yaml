models:
  _parrot_beak:  # Fits a head one unit wide.
    - {shape: tube, curved: true, points: [[0, -0.03, 0.38], [0, -0.02, 0.58], [0, -0.15, 0.7], [0, -0.36, 0.68]], thickness: [0.26, 0.27, 0.18, 0.02], sides: 10, color: "#ff7a14", color_to: "#ffb524", gloss: 0.6, glow: 0.2}
    - {size: [0.2, 0.18, 0.24], at: [0, -0.23, 0.48], sides: 8, color: "#c4480e"}
