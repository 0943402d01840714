models:
  lily_fountain:
    - {shape: cylinder, size: [0.9, 0.13, 0.9], at: [0, 0.065, 0], sides: 24, color: "#8a78c8", color_to: "#c8bcf0"}
    - {shape: ring, size: 0.98, at: [0, 0.14, 0], thickness: 0.09, sides: 24, color: "#ece4ff"}
    - {shape: cylinder, size: [0.84, 0.02, 0.84], at: [0, 0.135, 0], sides: 24, color: "#22bdf0", gloss: 0.7, glow: 0.2}
    - {shape: cylinder, size: [0.22, 0.02, 0.2], at: [0.15, 0.155, 0.25], copies: 3, spin: [0, -100, 0], color: "#3fbf3c"}  # lily pads
    - {shape: cylinder, size: [0.09, 0.36, 0.09], at: [0, 0.3, 0], color: "#0d6b40", color_to: "#45c043"}
    - {size: [0.17, 0.34, 0.07], at: [0, 0.48, 0.16], turn: [66, 0, 0], copies: 8, spin: [0, 45, 0], color: "#f02f80", color_to: "#ff9ac8"}
    - {size: [0.14, 0.3, 0.06], at: [0, 0.56, -0.1], turn: [-32, 0, 0], copies: 6, spin: [0, 60, 0], color: "#ff5fa2", color_to: "#ffe0f0"}
    - {size: 0.15, at: [0, 0.6, 0], color: "#ffd230"}
    - {shape: tube, points: [[0, 0.6, 0], [0.07, 0.93, 0], [0.21, 0.96, 0], [0.34, 0.66, 0], [0.38, 0.14, 0]], curved: true, thickness: [0.05, 0.07, 0.035], sides: 8, copies: 2, spin: [0, 55, 0], mirror: true, color: "#38c8ff", color_to: "#d2f5ff", glow: 0.4}
    - {size: [0.08, 0.12, 0.08], at: [0, 1.1, 0], color: "#9ae6ff", glow: 0.4}
