models:
  _coral_nursery_rib:
    - {shape: tube, points: [[-0.35, 0, 0], [-0.35, 0.38, 0], [-0.25, 0.62, 0], [0, 0.78, 0]], curved: true, thickness: 0.045, sides: 8, color: "#fffaf0", glow: 0.3}
