models:
  _coral_nursery_pot:
    - {shape: lathe, points: [[0.3, 0], [0.46, 0.2], [0.5, 0.42]], color: "#ffb5cb", color_to: "#fffaf0", gloss: 0.5}
    - {shape: cylinder, size: [0.84, 0.02, 0.84], at: [0, 0.42, 0], color: "#28b8f8", glow: 0.5}
