# Navigation, coral, post, spring and autumn items, the joker, obstacles, floor marks and island scenery.
models:
  # Navigation
  _magnifier_body:  # Faces the viewer, with its lens at the origin.
    - {shape: ring, size: 0.5, thickness: 0.15, sides: 24, turn: [90, 0, 0], color: "#e88a00", color_to: "#ffd52b", gloss: 0.8}
    - {size: [0.4, 0.4, 0.08], sides: 20, color: "#1fa5f0", color_to: "#b8f6ff", gloss: 0.9, glow: 0.4}
    - {shape: tube, curved: true, points: [[-0.12, 0, 0.035], [-0.09, 0.08, 0.035], [-0.01, 0.12, 0.035]], thickness: [0.02, 0.05, 0.02], sides: 6, color: "#ffffff", glow: 1}  # glint
    - {shape: cylinder, size: [0.12, 0.09, 0.12], at: [0, -0.27, 0], color: "#ffc714", gloss: 0.8}
    - {shape: lathe, curved: true, points: [[0, -0.6], [0.065, -0.57], [0.07, -0.47], [0.048, -0.3]], color: "#a5121f", color_to: "#ee3440", gloss: 0.6}
  magnifier:
    - {use: _magnifier_body, size: 0.95, turn: [-32, 0, 45], at: [-0.09, 0.42, -0.04]}
  _compass_needle:
    - {shape: slab, points: [[-0.075, 0], [0.075, 0], [0, 0.25]], thickness: 0.025, round: 0.01, color: "#f01e32", glow: 0.3}
    - {shape: slab, points: [[0.075, 0], [-0.075, 0], [0, -0.25]], thickness: 0.025, round: 0.01, color: "#1a5fd6", glow: 0.3}
    - {size: 0.07, at: [0, 0, 0.02], sides: 8, color: "#ffc714", gloss: 0.8}
  _compass_body:
    - {shape: cylinder, size: [0.68, 0.16, 0.68], sides: 24, turn: [90, 0, 0], at: [0, 0, -0.06], color: "#c96f00", color_to: "#f59f00", gloss: 0.6}
    - {shape: ring, size: 0.72, thickness: 0.13, sides: 24, turn: [90, 0, 0], at: [0, 0, 0.03], color: "#f09600", color_to: "#ffd52b", gloss: 0.8}
    - {shape: cylinder, size: [0.58, 0.02, 0.58], sides: 24, turn: [90, 0, 0], at: [0, 0, 0.025], color: "#fffbea", glow: 0.5}
    - {shape: slab, points: [[-0.06, 0], [0.06, 0], [0, 0.27]], thickness: 0.01, round: 0, at: [0, 0, 0.04], copies: 4, spin: [0, 0, 90], color: "#2c4a78"}  # rose
    - {use: _compass_needle, size: 1.1, turn: [0, 0, -42], at: [0, 0, 0.07]}
    - {shape: cylinder, size: [0.13, 0.09, 0.13], at: [0, 0.38, -0.03], color: "#f5a300", gloss: 0.8}
    - {shape: ring, size: 0.2, thickness: 0.25, turn: [90, 0, 0], at: [0, 0.48, -0.03], color: "#ffc714", gloss: 0.8}
  compass:
    - {use: _compass_body, turn: [-36, -12, 0], at: [0, 0.36, 0.06]}
  _spyglass_body:  # Upright, with its lens on top.
    - {shape: cylinder, size: [0.14, 0.28, 0.14], at: [0, -0.38, 0], color: "#ffc714", gloss: 0.8}
    - {shape: cylinder, size: [0.21, 0.26, 0.21], at: [0, -0.15, 0], color: "#f5a300", gloss: 0.8}
    - {shape: cylinder, size: [0.27, 0.46, 0.27], taper: 1.2, at: [0, 0.19, 0], color: "#8f1424", color_to: "#d92b3a", gloss: 0.5}
    - {shape: ring, size: 0.2, thickness: 0.35, at: [0, -0.51, 0], color: "#5f3015"}
    - {shape: ring, size: 0.25, thickness: 0.22, at: [0, -0.27, 0], color: "#ffd52b", gloss: 0.8}
    - {shape: ring, size: 0.32, thickness: 0.2, at: [0, -0.03, 0], color: "#ffd52b", gloss: 0.8}
    - {shape: cylinder, size: [0.38, 0.11, 0.38], sides: 20, at: [0, 0.44, 0], color: "#ffc714", gloss: 0.8}
    - {size: [0.3, 0.1, 0.3], at: [0, 0.495, 0], color: "#1fa5f0", color_to: "#b8f6ff", gloss: 0.9, glow: 0.5}
  spyglass:
    - {use: _spyglass_body, size: [1.12, 1.04, 1.12], turn: [0, -28, -48], at: [-0.03, 0.47, 0.04]}
  _globe_land:  # A patch that breaks the surface of a ball one unit wide.
    - {size: [0.42, 0.42, 0.22], at: [0, 0, 0.41], color: "#5fd435", gloss: 0.3, glow: 0.1}
  _globe_isle:
    - {size: [0.24, 0.26, 0.14], at: [0, 0, 0.45], color: "#5fd435", gloss: 0.3, glow: 0.1}
  _globe_ball:
    - {sides: 24, color: "#0d55d0", color_to: "#2ab4ff", gloss: 0.6}
    - {use: _globe_land, turn: [-56, -42, 0]}
    - {use: _globe_isle, turn: [-60, 0, 0]}
    - {use: _globe_isle, turn: [-32, -34, 0]}
    - {use: _globe_land, turn: [-6, -20, 0]}
    - {use: _globe_isle, turn: [16, -15, 0]}
    - {use: _globe_land, turn: [-24, 44, 0]}
    - {use: _globe_isle, turn: [0, 48, 0]}
    - {use: _globe_land, turn: [-46, 80, 0]}
  globe:
    - {shape: lathe, curved: true, points: [[0.29, 0], [0.28, 0.06], [0.12, 0.11], [0.06, 0.17], [0.08, 0.24]], sides: 20, color: "#6b3212", color_to: "#b8641f", gloss: 0.5}
    - {shape: ring, size: 0.6, thickness: 0.08, sides: 20, at: [0, 0.03, 0], color: "#ffc714", gloss: 0.8}
    - {use: _globe_ball, size: 0.7, at: [-0.02, 0.68, 0]}
    - {shape: tube, curved: true, points: [[-0.18, 0.29, 0.08], [0.04, 0.25, 0.08], [0.29, 0.37, 0.07], [0.41, 0.65, 0], [0.34, 0.91, -0.08], [0.15, 1.04, -0.13]], thickness: 0.075, sides: 8, color: "#f09600", color_to: "#ffd52b", gloss: 0.8}  # meridian
    - {shape: tube, points: [[-0.18, 0.29, 0.08], [0.15, 1.04, -0.13]], thickness: 0.05, sides: 8, color: "#ffc714"}
    - {size: 0.12, at: [-0.18, 0.29, 0.08], copies: 2, step: [0.33, 0.75, -0.21], color: "#ffd52b", gloss: 0.8}
  _telescope_tube:
    - {shape: cylinder, size: [0.28, 0.66, 0.28], taper: 1.25, sides: 20, at: [0, 0.04, 0], color: "#2a25a8", color_to: "#6258f5", gloss: 0.7}
    - {shape: cylinder, size: [0.43, 0.16, 0.43], sides: 20, at: [0, 0.39, 0], color: "#ffffff", gloss: 0.6, glow: 0.25}
    - {shape: ring, size: 0.46, thickness: 0.12, sides: 20, at: [0, 0.47, 0], color: "#ffc714", gloss: 0.8}
    - {size: [0.36, 0.1, 0.36], at: [0, 0.47, 0], color: "#1fa5f0", color_to: "#b8f6ff", gloss: 0.9, glow: 0.5}
    - {shape: ring, size: 0.34, thickness: 0.17, at: [0, -0.27, 0], color: "#ffc714", gloss: 0.8}
    - {shape: lathe, points: [[0.08, -0.52], [0.08, -0.46], [0.05, -0.45], [0.06, -0.37], [0.13, -0.29]], color: "#ffc714", gloss: 0.8}
    - {shape: cylinder, size: [0.09, 0.28, 0.09], at: [-0.23, -0.06, 0], color: "#ffc714", gloss: 0.8}  # finder
    - {shape: box, size: [0.12, 0.05, 0.05], at: [-0.17, -0.06, 0], color: "#d97a00"}
    - {use: _goods_star, size: 0.2, turn: [0, -35, 0], at: [-0.09, 0.1, 0.14]}
  telescope:
    - {shape: tube, points: [[0, 0.58, 0], [0, 0.03, -0.42]], thickness: [0.11, 0.08], sides: 8, copies: 3, spin: [0, 120, 0], color: "#743a16", color_to: "#c4762e"}
    - {size: 0.13, at: [0, 0.05, -0.41], copies: 3, spin: [0, 120, 0], sides: 8, color: "#ffc714", gloss: 0.8}
    - {shape: ring, size: 0.42, thickness: 0.1, at: [0, 0.3, 0], color: "#ffc714", gloss: 0.8}
    - {shape: cylinder, size: [0.22, 0.2, 0.22], taper: 0.6, at: [0, 0.6, 0], color: "#f5a300", gloss: 0.8}
    - {use: _telescope_tube, turn: [0, -20, -58], at: [-0.02, 0.8, 0]}
    - {use: _goods_sparkle, size: 0.2, at: [-0.32, 1.08, 0], color: "#ffe23d"}

  # Coral
  _coral_branch:  # One unit high.
    - {shape: tube, curved: true, points: [[0, 0, 0], [0.02, 0.45, 0], [-0.03, 0.9, 0]], thickness: [0.24, 0.17], sides: 8, gloss: 0.4}
    - {shape: tube, curved: true, points: [[0, 0.2, 0], [0.3, 0.36, 0], [0.36, 0.74, 0]], thickness: [0.19, 0.15], sides: 8, gloss: 0.4}
    - {shape: tube, curved: true, points: [[0, 0.3, 0], [-0.3, 0.42, 0], [-0.42, 0.68, 0]], thickness: [0.19, 0.15], sides: 8, gloss: 0.4}
    - {shape: tube, points: [[0.26, 0.32, 0], [0.52, 0.4, 0.04]], thickness: 0.13, sides: 8, gloss: 0.4}
    - {shape: tube, points: [[0, 0.62, 0], [-0.21, 0.8, -0.04]], thickness: 0.13, sides: 8, gloss: 0.4}
    - {size: 0.2, at: [-0.03, 0.92, 0], copies: 2, step: [0.39, -0.17, 0], sides: 10, gloss: 0.4}
    - {size: 0.19, at: [-0.42, 0.68, 0], sides: 10, gloss: 0.4}
    - {size: 0.16, at: [-0.21, 0.8, -0.04], copies: 2, step: [0.73, -0.4, 0.08], sides: 10, gloss: 0.4}
  coral_sprig:
    - {size: [0.4, 0.17, 0.3], at: [0, 0.06, 0.04], color: "#127f9a", color_to: "#45cfd0"}
    - {size: [0.15, 0.1, 0.14], at: [0.19, 0.04, 0.14], color: "#127f9a", color_to: "#45cfd0"}
    - {use: _coral_branch, size: 0.6, turn: [-15, 0, 0], at: [-0.02, 0.08, 0.05], color: "#ff4f55"}
  _sea_fan_rib:
    - {shape: tube, curved: true, points: [[0, 0, 0], [0.01, 0.2, 0], [0, 0.38, 0], [-0.05, 0.58, 0]], thickness: [0.08, 0.06], sides: 6, color: "#7a1fc9", color_to: "#e860ff", glow: 0.15}
    - {shape: tube, points: [[0, 0.34, 0], [0.06, 0.46, 0], [0.07, 0.6, 0]], thickness: 0.06, sides: 6, color: "#b03fe8", color_to: "#e860ff", glow: 0.15}
    - {shape: tube, curved: true, points: [[-0.1, 0.44, 0], [0, 0.42, 0], [0.1, 0.45, 0]], thickness: 0.045, sides: 6, color: "#b03fe8"}
    - {shape: tube, points: [[-0.07, 0.3, 0], [0.07, 0.28, 0]], thickness: 0.045, sides: 6, color: "#9a30d8"}
    - {size: 0.105, at: [-0.05, 0.58, 0], copies: 2, step: [0.12, 0.03, 0], sides: 8, color: "#f56ae8", glow: 0.2}
  _sea_fan_frond:
    - {use: _sea_fan_rib, turn: [0, 0, 60], copies: 6, spin: [0, 0, -24]}
  sea_fan:
    - {size: [0.44, 0.18, 0.32], at: [0, 0.06, 0.08], color: "#127f9a", color_to: "#45cfd0"}
    - {shape: tube, points: [[0, 0.08, 0.08], [0, 0.28, 0.05]], thickness: [0.14, 0.08], sides: 8, color: "#7a1fc9"}
    - {use: _sea_fan_frond, size: [0.76, 0.95, 1], turn: [-22, 0, 0], at: [0, 0.22, 0.06]}
    - {size: 0.1, at: [-0.18, 0.06, 0.21], copies: 2, step: [0.38, 0, -0.02], sides: 8, color: "#ffc21f"}
  _starfish_eye:
    - {size: [0.9, 1.1, 0.5], color: "#26163a", gloss: 0.6}
    - {size: 0.38, at: [-0.14, 0.22, 0.18], sides: 8, color: "#ffffff", glow: 1}
  _starfish_body:
    - {shape: lathe, curved: true, points: [[0.2, 0], [0.165, 0.2], [0.095, 0.38], [0.055, 0.47], [0, 0.5]], size: [1, 1, 0.6], copies: 5, spin: [0, 0, 72], color: "#ff6f17", gloss: 0.4, glow: 0.15}
    - {size: [0.46, 0.46, 0.3], sides: 20, color: "#ff7a1c", gloss: 0.4, glow: 0.15}
    - {size: 0.065, at: [0, 0.29, 0.075], copies: 5, spin: [0, 0, 72], sides: 8, color: "#ffeeb0"}
    - {size: 0.05, at: [0, 0.39, 0.05], copies: 5, spin: [0, 0, 72], sides: 8, color: "#ffeeb0"}
    - {use: _goods_eye, size: 0.15, at: [-0.085, 0.05, 0.135], copies: 2, step: [0.17, 0, 0]}
    - {shape: tube, curved: true, points: [[-0.07, -0.06, 0.14], [0, -0.105, 0.14], [0.07, -0.06, 0.14]], thickness: 0.03, sides: 6, color: "#7a1414"}
  starfish:
    - {size: [0.66, 0.26, 0.46], at: [0, 0.08, -0.05], color: "#127f9a", color_to: "#45cfd0"}
    - {use: _starfish_body, size: 0.97, turn: [-30, 0, -8], at: [0, 0.43, 0.08]}
  _coral_sponge:
    - {shape: lathe, curved: true, points: [[0.1, 0], [0.15, 0.5], [0.19, 0.95]], sides: 10, color: "#f08a00", color_to: "#ffd52b"}
    - {shape: ring, size: 0.42, thickness: 0.26, at: [0, 0.96, 0], sides: 10, color: "#ffe65a"}
    - {size: [0.27, 0.06, 0.27], at: [0, 0.97, 0], sides: 10, color: "#9a4300"}
  _coral_weed:
    - {shape: tube, curved: true, points: [[0, 0, 0], [0.07, 0.25, 0], [-0.06, 0.5, 0], [0.06, 0.75, 0], [0, 1, 0]], thickness: [0.1, 0.16, 0.15, 0.03], sides: 6, color: "#0f9440", color_to: "#7ae83c"}
  coral_garden:
    - {size: [0.96, 0.3, 0.74], at: [0, 0.1, 0], sides: 18, color: "#127f9a", color_to: "#45cfd0"}
    - {use: _coral_branch, size: [0.66, 0.84, 0.7], at: [-0.02, 0.2, -0.16], color: "#ff4f78"}
    - {use: _sea_fan_frond, size: [0.42, 0.66, 0.8], turn: [-15, 10, 14], at: [-0.24, 0.2, 0.04]}
    - {use: _coral_sponge, size: 0.44, turn: [8, 0, -12], at: [0.28, 0.18, 0]}
    - {use: _coral_sponge, size: [0.4, 0.28, 0.4], turn: [14, 0, -26], at: [0.3, 0.14, 0.14]}
    - {use: _coral_sponge, size: [0.38, 0.33, 0.38], turn: [14, 0, 6], at: [0.19, 0.17, 0.12]}
    - {use: _coral_branch, size: [0.32, 0.28, 0.4], turn: [-10, 0, 10], at: [-0.24, 0.14, 0.26], color: "#7ae83c"}
    - {use: _goods_star, size: 0.27, turn: [-45, 0, 15], at: [0.04, 0.21, 0.32], color: "#ff6f17"}
  _aquarium_tank:
    - {shape: box, size: [0.92, 0.14, 0.52], round: 0.04, at: [0, 0.12, 0], color: "#1d2f80", color_to: "#2f4fc0", gloss: 0.5}
    - {size: 0.14, at: [0.38, 0.05, 0.2], copies: 2, step: [0, 0, -0.4], mirror: true, sides: 8, color: "#ffc714", gloss: 0.8}
    - {shape: box, size: [0.84, 0.74, 0.44], at: [0, 0.55, 0], color: "#0f8ff0", color_to: "#6ee8ff", gloss: 0.7, glow: 0.55}
    - {shape: box, size: [0.85, 0.1, 0.45], at: [0, 0.24, 0], color: "#ffe08a", glow: 0.3}  # sand
    - {shape: cylinder, size: [0.055, 0.78, 0.055], at: [0.42, 0.56, 0.22], copies: 2, step: [0, 0, -0.44], mirror: true, color: "#ffc714", gloss: 0.8}
    - {shape: box, size: [0.91, 0.06, 0.06], at: [0, 0.94, 0.22], copies: 2, step: [0, 0, -0.44], color: "#ffc714", gloss: 0.8}
    - {shape: box, size: [0.06, 0.06, 0.5], at: [0.425, 0.94, 0], mirror: true, color: "#ffc714", gloss: 0.8}
    - {use: _goods_fish, size: [0.52, 0.6, 0.3], at: [0.03, 0.62, 0.24]}
    - {use: _coral_weed, size: [0.5, 0.5, 0.3], at: [-0.32, 0.28, 0.225]}
    - {use: _coral_weed, size: [0.45, 0.24, 0.3], at: [-0.22, 0.28, 0.225]}
    - {use: _coral_branch, size: [0.26, 0.26, 0.2], at: [0.24, 0.27, 0.23], color: "#ff4f78"}
    - {size: [0.06, 0.06, 0.03], at: [-0.24, 0.76, 0.225], copies: 2, step: [0.05, 0.08, 0], sides: 8, color: "#ffffff", glow: 1}
    - {shape: ring, size: [0.3, 0.2, 0.22], thickness: 0.08, at: [-0.12, 0.925, 0], color: "#ffffff", glow: 0.8}  # ripple
    - {size: 0.11, at: [-0.12, 1, 0], copies: 2, step: [0.13, 0.12, -0.03], color: "#8fe8ff", gloss: 1, glow: 0.5}
  aquarium:
    - {use: _aquarium_tank, turn: [0, -14, 0], at: [0, 0, 0.03]}

  # Post
  _quill_feather:
    - {shape: slab, points: [[0, 0.14], [0.11, 0.25], [0.15, 0.36], [0.08, 0.36], [0.17, 0.45], [0.18, 0.56], [0.12, 0.55], [0.18, 0.64], [0.16, 0.76], [0.1, 0.87], [0.03, 0.78], [-0.06, 0.68], [-0.11, 0.55], [-0.05, 0.49], [-0.12, 0.48], [-0.11, 0.36], [-0.07, 0.23]], thickness: 0.025, round: 0.015, color: "#0a9fb5", color_to: "#5ff0d8", gloss: 0.4}
    - {shape: tube, curved: true, points: [[0, -0.05, 0.01], [0.01, 0.35, 0.035], [0.08, 0.76, 0.03]], thickness: [0.05, 0.015], sides: 6, color: "#ffffff", glow: 0.5}
  quill:
    - {shape: lathe, curved: true, points: [[0.16, 0], [0.19, 0.08], [0.15, 0.18], [0.08, 0.22]], at: [-0.12, 0, 0.08], color: "#1a1a66", color_to: "#3f45c9", gloss: 0.9}
    - {shape: ring, size: 0.22, thickness: 0.28, at: [-0.12, 0.24, 0.08], color: "#ffc714", gloss: 0.8}
    - {use: _quill_feather, size: [1.05, 0.8, 0.8], turn: [-20, 0, -28], at: [-0.12, 0.25, 0.08]}
  _letter_body:
    - {shape: box, size: [0.72, 0.5, 0.06], color: "#f0e6f5", color_to: "#ffffff", glow: 0.45}
    - {shape: box, size: [0.77, 0.55, 0.045], color: "#2a6fe0"}
    - {shape: box, size: [0.09, 0.555, 0.05], round: 0.005, at: [-0.27, 0, 0], copies: 4, step: [0.18, 0, 0], color: "#f02d3d"}  # airmail border
    - {shape: box, size: [0.775, 0.09, 0.05], round: 0.005, at: [0, -0.18, 0], copies: 3, step: [0, 0.18, 0], color: "#f02d3d"}
    - {shape: tube, points: [[0.34, -0.23, 0.03], [0.09, 0.02, 0.03]], thickness: 0.018, sides: 6, mirror: true, color: "#aab4d6"}
    - {shape: tube, points: [[0.34, 0.23, 0.035], [0, -0.05, 0.04]], thickness: 0.03, sides: 6, mirror: true, color: "#6f7fb8"}  # flap
    - {size: [0.2, 0.2, 0.07], at: [0, -0.04, 0.05], color: "#d4102a", gloss: 0.6}
    - {shape: ring, size: 0.14, thickness: 0.18, turn: [90, 0, 0], at: [0, -0.04, 0.078], color: "#ff5560"}
  letter:
    - {use: _letter_body, size: 0.97, turn: [-35, -10, 9], at: [0, 0.3, 0.02]}
  _parcel_box:
    - {shape: box, size: [0.7, 0.5, 0.56], round: 0.04, at: [0, 0.25, 0], color: "#a85f24", color_to: "#dc9748"}
    - {shape: box, size: [0.045, 0.52, 0.585], at: [-0.08, 0.255, 0], color: "#fff6dc", glow: 0.3}  # string
    - {shape: box, size: [0.725, 0.52, 0.045], at: [0, 0.255, 0], color: "#fff6dc", glow: 0.3}
    - {use: _goods_ribbon, size: 0.7, turn: [-35, 20, 0], at: [-0.08, 0.56, 0], color: "#fff6dc"}
    - {shape: box, size: [0.3, 0.19, 0.02], round: 0.005, at: [0.14, 0.15, 0.28], color: "#ffffff", glow: 0.6}  # address
    - {shape: box, size: [0.22, 0.025, 0.02], round: 0.005, at: [0.14, 0.115, 0.287], copies: 2, step: [0, 0.07, 0], color: "#2c4a78"}
    - {shape: box, size: [0.16, 0.16, 0.02], round: 0.005, turn: [0, 0, -8], at: [0.21, 0.37, 0.28], color: "#f02d3d", glow: 0.3}  # stamp
    - {use: _goods_star, size: [0.11, 0.11, 0.05], at: [0.21, 0.37, 0.295], color: "#ffffff"}
    - {shape: box, size: [0.15, 0.012, 0.15], round: 0.005, turn: [0, 15, 0], at: [0.2, 0.503, 0.14], color: "#2a8cf0"}
  parcel:
    - {use: _parcel_box, size: [1, 1.08, 1], turn: [0, -24, 0]}
  postbox:
    - {shape: lathe, points: [[0.34, 0], [0.34, 0.11], [0.29, 0.16]], sides: 20, color: "#23263d", color_to: "#454a6b", gloss: 0.4}
    - {shape: cylinder, size: [0.56, 0.78, 0.56], sides: 20, at: [0, 0.52, 0], color: "#c40f22", color_to: "#ff3340", gloss: 0.6}
    - {shape: ring, size: 0.68, thickness: 0.12, sides: 20, at: [0, 0.91, 0], color: "#e01c2e", gloss: 0.6}
    - {size: [0.6, 0.3, 0.6], sides: 20, at: [0, 0.93, 0], color: "#d4142a", color_to: "#ff4a4f", gloss: 0.7}
    - {size: 0.11, at: [0, 1.1, 0], color: "#ffc714", gloss: 0.8}
    - {shape: box, size: [0.4, 0.16, 0.12], round: 0.03, at: [0, 0.7, 0.24], color: "#ffc714", gloss: 0.7}
    - {shape: box, size: [0.33, 0.085, 0.04], at: [0, 0.7, 0.29], color: "#2a0a14"}  # slot
    - {shape: box, size: [0.3, 0.2, 0.06], round: 0.015, at: [0, 0.42, 0.265], color: "#ffffff", glow: 0.6}  # envelope sign
    - {shape: tube, points: [[0.135, 0.505, 0.3], [0, 0.4, 0.3]], thickness: 0.028, sides: 6, mirror: true, color: "#2a5fd0"}
    - {shape: ring, size: 0.6, thickness: 0.07, sides: 20, at: [0, 0.19, 0], color: "#ffc714", gloss: 0.8}
    - {use: _letter_body, size: 0.36, turn: [-25, 20, -14], at: [0.31, 0.13, 0.3]}
  _hot_air_balloon_gore:  # Two opposite panels.
    - {shape: lathe, curved: true, points: [[0.11, 0.38], [0.25, 0.5], [0.41, 0.7], [0.44, 0.88], [0.33, 1.07], [0, 1.17]], size: [0.62, 1, 1], sides: 20, gloss: 0.4, glow: 0.15}
  hot_air_balloon:
    - {use: _hot_air_balloon_gore, size: [1.08, 1, 1.08], color: "#f5303f"}
    - {use: _hot_air_balloon_gore, turn: [0, 30, 0], size: [1.08, 1, 1.08], mirror: true, color: "#ffd22e"}
    - {use: _hot_air_balloon_gore, turn: [0, 60, 0], size: [1.08, 1, 1.08], mirror: true, color: "#1fa5f0"}
    - {use: _hot_air_balloon_gore, turn: [0, 90, 0], size: [1.08, 1, 1.08], color: "#f5303f"}
    - {shape: cylinder, size: [0.22, 0.1, 0.22], taper: 1.3, at: [0, 0.37, 0.03], color: "#1a5fd6"}
    - {shape: tube, points: [[0.13, 0.16, 0.18], [0.14, 0.42, 0.04]], thickness: 0.03, sides: 6, mirror: true, color: "#5f3015"}
    - {shape: cylinder, size: [0.26, 0.16, 0.24], taper: 1.2, at: [0, 0.08, 0.18], color: "#8f4816", color_to: "#dc9748"}
    - {shape: ring, size: [0.35, 0.35, 0.32], thickness: 0.15, at: [0, 0.16, 0.18], color: "#743a16"}
    - {size: [0.08, 0.11, 0.08], at: [0.18, 0.07, 0.23], mirror: true, sides: 8, color: "#fff0c4"}  # sandbags

  # Spring
  _blossom_flower:  # Faces the viewer, one unit wide.
    - {shape: slab, curved: true, points: [[0, 0], [0.19, 0.2], [0.21, 0.38], [0.09, 0.5], [0, 0.44], [-0.09, 0.5], [-0.21, 0.38], [-0.19, 0.2]], thickness: 0.03, round: 0.05, turn: [10, 10, 0], copies: 5, spin: [0, 0, 72], color: "#ffa8d2", glow: 0.35}
    - {size: [0.36, 0.36, 0.14], at: [0, 0, 0.07], sides: 10, color: "#f0388c", glow: 0.2}
    - {size: 0.085, at: [0, 0.12, 0.15], copies: 5, spin: [0, 0, 72], sides: 6, color: "#ffe23d", glow: 0.4}
  blossom:
    - {shape: tube, curved: true, points: [[-0.32, 0.04, 0.14], [-0.05, 0.2, 0], [0.26, 0.46, -0.08]], thickness: [0.09, 0.05], sides: 8, color: "#6b3a22"}
    - {use: _nature_leaf, size: 0.34, turn: [-35, 0, -105], at: [0.02, 0.2, 0.04]}
    - {use: _nature_leaf, size: 0.36, turn: [-35, 0, 42], at: [-0.08, 0.34, -0.06]}
    - {use: _blossom_flower, size: 0.5, turn: [-32, 0, 10], at: [-0.04, 0.3, 0.09]}
    - {use: _blossom_flower, size: 0.26, turn: [-32, 15, 40], at: [0.23, 0.49, -0.04]}
  _painted_egg_shell:
    - {shape: lathe, curved: true, points: [[0, 0], [0.2, 0.07], [0.29, 0.28], [0.26, 0.5], [0.15, 0.7], [0, 0.77]], sides: 24, color: "#12a8d8", color_to: "#62ecf0", gloss: 0.7}
    - {shape: lathe, curved: true, points: [[0.297, 0.27], [0.296, 0.36], [0.281, 0.45]], sides: 24, color: "#ff4f9e", gloss: 0.6}
    - {shape: tube, points: [[-0.076, 0.4, 0.284], [0, 0.32, 0.3], [0.076, 0.4, 0.284]], thickness: 0.036, sides: 6, copies: 12, spin: [0, 30, 0], color: "#ffffff", glow: 0.5}  # zigzag
    - {shape: ring, size: 0.59, thickness: 0.06, sides: 24, at: [0, 0.46, 0], color: "#ffe23d"}
    - {shape: ring, size: 0.62, thickness: 0.06, sides: 24, at: [0, 0.26, 0], color: "#ffe23d"}
    - {size: [0.085, 0.085, 0.03], turn: [-28, 0, 0], at: [0, 0.6, 0.215], copies: 8, spin: [0, 45, 0], sides: 8, color: "#8f3fe0"}
    - {size: [0.08, 0.08, 0.03], turn: [25, 0, 0], at: [0, 0.16, 0.26], copies: 10, spin: [0, 36, 0], sides: 8, color: "#ffffff"}
  painted_egg:
    - {use: _nature_leaf, size: [0.5, 0.3, 0.3], turn: [-65, 0, 0], at: [0, 0.02, -0.1], copies: 9, spin: [0, 40, 0]}
    - {use: _painted_egg_shell, turn: [-16, 0, -8], at: [-0.03, 0.02, 0.09]}
  _bunny_head:
    - {size: [0.54, 0.44, 0.44], sides: 20, color: "#e2d4ea", color_to: "#ffffff", glow: 0.35}
    - {size: [0.18, 0.48, 0.11], turn: [0, 0, -14], at: [0.14, 0.36, 0], mirror: true, color: "#ffffff", glow: 0.3}
    - {size: [0.1, 0.35, 0.06], turn: [0, 0, -14], at: [0.143, 0.37, 0.04], mirror: true, color: "#ff6fa8", glow: 0.3}
    - {use: _starfish_eye, size: 0.115, at: [-0.11, 0.03, 0.19], copies: 2, step: [0.22, 0, 0]}
    - {size: [0.09, 0.06, 0.04], turn: [0, 35, 0], at: [0.18, -0.06, 0.155], mirror: true, sides: 8, color: "#ff9cc0", glow: 0.3}
    - {size: [0.07, 0.05, 0.05], at: [0, -0.035, 0.22], sides: 8, color: "#f0447f"}
    - {shape: tube, curved: true, points: [[0, -0.06, 0.215], [0.03, -0.1, 0.2], [0.065, -0.085, 0.2]], thickness: 0.016, sides: 6, mirror: true, color: "#6b2a4a"}
  bunny:
    - {size: [0.8, 0.12, 0.62], at: [0, 0.03, 0.03], sides: 18, color: "#2f9e35", color_to: "#7ad83c"}
    - {size: [0.5, 0.48, 0.44], at: [0, 0.27, 0], color: "#d4c4e2", color_to: "#ffffff", glow: 0.3}
    - {size: [0.18, 0.13, 0.26], turn: [0, 25, 0], at: [0.19, 0.11, 0.18], mirror: true, color: "#ffffff", glow: 0.3}
    - {size: 0.18, at: [-0.29, 0.18, -0.08], color: "#ffffff", glow: 0.3}  # tail
    - {use: _bunny_head, turn: [-20, 0, 5], at: [0, 0.61, 0.04]}
    - {shape: lathe, curved: true, points: [[0, -0.2], [0.05, -0.06], [0.08, 0.1], [0, 0.16]], turn: [0, 0, -62], at: [0.06, 0.29, 0.27], color: "#ff6a0a", color_to: "#ff9420", glow: 0.2}  # carrot
    - {use: _nature_tuft, size: 0.2, turn: [0, 0, -62], at: [0.18, 0.35, 0.26]}
    - {size: 0.12, at: [-0.1, 0.32, 0.26], copies: 2, step: [0.24, -0.07, 0.04], color: "#ffffff", glow: 0.3}
  _maypole_ribbon:
    - {shape: tube, curved: true, points: [[0, 0.92, 0.1], [0.05, 0.6, 0.2], [0.08, 0.3, 0.33], [0.07, 0.1, 0.42]], thickness: [0.045, 0.07], sides: 6, glow: 0.2}
    - {size: 0.1, at: [0.07, 0.1, 0.42], sides: 8}
  maypole:
    - {size: [0.98, 0.16, 0.94], at: [0, 0.04, 0], sides: 20, color: "#23902f", color_to: "#6fd43a"}
    - {shape: cylinder, size: [0.1, 1.1, 0.1], at: [0, 0.57, 0], color: "#ffffff", glow: 0.4}
    - {shape: ring, size: 0.125, thickness: 0.3, turn: [0, 0, 25], at: [0, 0.18, 0], copies: 6, step: [0, 0.12, 0], color: "#f5303f"}
    - {use: _maypole_ribbon, turn: [0, 22, 0], copies: 2, spin: [0, 180, 0], color: "#ff4f9e"}
    - {use: _maypole_ribbon, turn: [0, 78, 0], copies: 2, spin: [0, 180, 0], color: "#ffd22e"}
    - {use: _maypole_ribbon, turn: [0, 138, 0], copies: 2, spin: [0, 180, 0], color: "#1f9ff5"}
    - {shape: ring, size: 0.5, thickness: 0.2, at: [0, 0.92, 0], color: "#169a3e", color_to: "#6fdc3c"}  # wreath
    - {use: _nature_pink, size: 0.17, turn: [-35, 0, 0], at: [0, 0.95, 0.24], copies: 4, spin: [0, 90, 0]}
    - {use: _nature_white, size: 0.15, turn: [-35, 45, 0], at: [0.17, 0.95, 0.17], copies: 4, spin: [0, 90, 0]}
    - {size: 0.17, at: [0, 1.13, 0], color: "#ffc714", gloss: 0.8}

  # Autumn
  _autumn_leaf:  # A maple leaf, one unit long, with its stalk at the origin.
    - {shape: slab, points: [[0, 0.12], [0.34, 0.08], [0.28, 0.22], [0.54, 0.46], [0.42, 0.5], [0.45, 0.7], [0.17, 0.56], [0.22, 0.84], [0.1, 0.8], [0, 1], [-0.1, 0.8], [-0.22, 0.84], [-0.17, 0.56], [-0.45, 0.7], [-0.42, 0.5], [-0.54, 0.46], [-0.28, 0.22], [-0.34, 0.08]], thickness: 0.04, round: 0.02, color: "#e02a14", color_to: "#ff7a1c", glow: 0.15}
    - {shape: tube, points: [[0, -0.06, 0.03], [0, 0.7, 0.04]], thickness: [0.06, 0.02], sides: 6, color: "#a51f10"}
  _acorn_nut:
    - {shape: lathe, curved: true, points: [[0, -0.3], [0.04, -0.26], [0.16, -0.17], [0.2, 0], [0.18, 0.12]], sides: 18, color: "#b85410", color_to: "#f5a338", gloss: 0.7}
    - {size: [0.46, 0.28, 0.46], at: [0, 0.12, 0], color: "#54290f", color_to: "#7f4620"}
    - {size: 0.1, at: [0, 0.08, 0.2], copies: 13, spin: [0, 27.7, 0], sides: 6, color: "#5f3015", color_to: "#9a5c2c"}
    - {size: 0.1, at: [0.04, 0.16, 0.165], copies: 11, spin: [0, 32.7, 0], sides: 6, color: "#5f3015", color_to: "#9a5c2c"}
    - {shape: tube, curved: true, points: [[0, 0.22, 0], [0.01, 0.32, 0], [0.06, 0.39, 0]], thickness: 0.065, sides: 6, color: "#54290f"}
  acorn:
    - {use: _autumn_leaf, size: 0.42, turn: [-30, 0, -42], at: [0.03, 0.46, -0.08]}
    - {use: _acorn_nut, size: 1.08, turn: [-16, 0, 16], at: [-0.05, 0.32, 0.08]}
  toffee_apple:
    - {shape: lathe, points: [[0.24, 0], [0.37, 0.09]], sides: 18, smooth: false, color: "#ffffff", glow: 0.3}  # paper case
    - {size: [0.62, 0.1, 0.6], at: [0, 0.1, 0], color: "#c9690f", gloss: 0.9}
    - {shape: lathe, curved: true, points: [[0.15, 0.08], [0.28, 0.24], [0.31, 0.42], [0.21, 0.57], [0.08, 0.58], [0, 0.53]], sides: 20, color: "#d40f26", color_to: "#ff2a3a", gloss: 1, glow: 0.2}
    - {shape: lathe, curved: true, points: [[0.275, 0.51], [0.235, 0.57], [0.14, 0.605], [0, 0.56]], sides: 20, color: "#d9780f", color_to: "#ffb42e", gloss: 1}  # toffee
    - {size: [0.12, 0.18, 0.07], turn: [-22, 0, 0], at: [0, 0.48, 0.27], copies: 7, spin: [0, 51.4, 0], sides: 10, color: "#d0700c", color_to: "#e88f1a", gloss: 1}  # drips
    - {shape: tube, points: [[0, 0.54, 0], [0.08, 1, -0.04]], thickness: 0.07, sides: 8, color: "#b87430", color_to: "#8f5226"}
    - {use: _goods_ribbon, size: 0.7, turn: [-25, 0, -10], at: [0.045, 0.8, 0.02], color: "#2fb83a"}
  _pumpkin_lantern_body:
    - {size: [0.36, 0.68, 0.5], at: [0, 0, 0.21], copies: 10, spin: [0, 36, 0], color: "#e04a00", color_to: "#ff9a1a", gloss: 0.45}
    - {shape: slab, points: [[0.04, 0.01], [0.3, 0.01], [0.17, 0.24]], thickness: 0.14, round: 0, at: [0, 0, 0.39], mirror: true, color: "#5a1a00"}
    - {shape: slab, points: [[0.095, 0.04], [0.245, 0.04], [0.17, 0.175]], thickness: 0.02, round: 0, at: [0, 0, 0.46], mirror: true, color: "#fff04a", glow: 1}
    - {shape: slab, points: [[-0.32, -0.04], [0, -0.08], [0.32, -0.04], [0.23, -0.21], [0.09, -0.27], [-0.09, -0.27], [-0.23, -0.21]], thickness: 0.16, round: 0, at: [0, 0, 0.385], color: "#5a1a00"}
    - {shape: slab, points: [[-0.26, -0.08], [-0.15, -0.095], [-0.14, -0.15], [-0.06, -0.15], [-0.05, -0.11], [0.05, -0.11], [0.06, -0.15], [0.14, -0.15], [0.15, -0.095], [0.26, -0.08], [0.2, -0.19], [0.08, -0.24], [-0.08, -0.24], [-0.2, -0.19]], thickness: 0.02, round: 0, at: [0, 0, 0.465], color: "#ffe22e", glow: 1}
    - {shape: tube, curved: true, points: [[0, 0.26, 0], [0.01, 0.42, 0], [0.1, 0.52, 0]], thickness: [0.18, 0.1, 0.09], sides: 7, color: "#23701f", color_to: "#58a524"}
    - {use: _nature_leaf, size: 0.32, turn: [-20, 0, 68], at: [-0.02, 0.35, 0.04]}
  pumpkin_lantern:
    - {use: _pumpkin_lantern_body, size: [0.98, 1, 0.9], turn: [-20, 0, 0], at: [0, 0.38, 0]}
  _scarecrow_straw:
    - {shape: cone, size: [0.07, 0.18, 0.07], turn: [0, 0, 30], at: [-0.04, 0.07, 0], copies: 3, spin: [0, 0, -30], sides: 6, color: "#ffc81f", glow: 0.2}
  _scarecrow_head:
    - {size: [0.38, 0.34, 0.34], color: "#eeb468", color_to: "#ffdc9a", glow: 0.2}
    - {use: _starfish_eye, size: 0.085, at: [-0.08, 0.02, 0.15], copies: 2, step: [0.16, 0, 0]}
    - {shape: cone, size: [0.06, 0.09, 0.06], turn: [90, 0, 0], at: [0, -0.03, 0.19], color: "#ff6a0a"}
    - {shape: tube, curved: true, points: [[-0.09, -0.06, 0.14], [0, -0.105, 0.14], [0.09, -0.06, 0.14]], thickness: 0.022, sides: 6, color: "#5f2410"}
    - {use: _scarecrow_straw, size: 0.85, turn: [0, 0, -125], at: [0.14, 0.07, 0.02], mirror: true}
    - {size: [0.58, 0.06, 0.46], at: [0, 0.12, -0.02], color: "#7f4017"}
    - {shape: cylinder, size: [0.32, 0.18, 0.3], taper: 0.55, at: [0, 0.22, -0.02], color: "#7f4017", color_to: "#b36a2c"}
    - {shape: ring, size: 0.33, thickness: 0.16, at: [0, 0.165, -0.02], color: "#3fb83a"}
  scarecrow:
    - {size: [0.6, 0.16, 0.46], at: [0, 0.04, 0], color: "#d9900f", color_to: "#ffd23d"}
    - {shape: cylinder, size: [0.08, 0.4, 0.08], at: [0, 0.2, 0], color: "#743a16"}
    - {shape: tube, points: [[0, 0.6, 0], [0.36, 0.63, 0]], thickness: [0.17, 0.19], sides: 10, mirror: true, color: "#e5302b"}
    - {shape: cylinder, size: [0.195, 0.035, 0.195], turn: [0, 0, 95], at: [0.22, 0.618, 0], copies: 2, step: [0.08, 0.007, 0], mirror: true, color: "#8f1420"}
    - {use: _scarecrow_straw, turn: [0, 0, -90], at: [0.34, 0.63, 0], mirror: true}
    - {shape: box, size: [0.33, 0.28, 0.22], round: 0.07, at: [0, 0.52, 0], color: "#1a55c0", color_to: "#2f8cf0"}
    - {shape: tube, points: [[0.07, 0.44, 0.02], [0.13, 0.27, 0.08]], thickness: 0.16, sides: 10, mirror: true, color: "#1a5fd0"}
    - {use: _scarecrow_straw, turn: [-20, 0, -162], at: [0.125, 0.29, 0.08], mirror: true}
    - {shape: box, size: [0.1, 0.09, 0.02], turn: [0, 0, 14], at: [0.06, 0.48, 0.11], color: "#ffd22e"}  # patch
    - {use: _scarecrow_head, size: 1.08, turn: [-24, 0, -6], at: [0, 0.82, 0.04]}
    - {size: [0.2, 0.16, 0.18], at: [-0.27, 0.08, 0.2], color: "#e04a00", color_to: "#ff9a1a"}
    - {shape: cylinder, size: [0.035, 0.06, 0.035], at: [-0.27, 0.18, 0.2], color: "#23701f"}

  # The joker
  _fallen_star_shape:
    - {shape: slab, curved: true, points: [[-0.035, 0.48], [0.035, 0.48], [0.16, 0.22], [0.446, 0.182], [0.467, 0.115], [0.259, -0.084], [0.31, -0.368], [0.254, -0.409], [0, -0.272], [-0.254, -0.409], [-0.31, -0.368], [-0.259, -0.084], [-0.467, 0.115], [-0.446, 0.182], [-0.16, 0.22]], thickness: 0.06, round: 0.09, color: "#ffab0f", color_to: "#ffee4a", gloss: 0.7, glow: 0.55}
  _fallen_star_body:
    - {shape: ring, size: [1, 0.6, 1], thickness: 0.06, sides: 28, turn: [90, 0, 0], at: [0, 0, -0.1], color: "#f5237f", glow: 0.55}  # rainbow halo
    - {shape: ring, size: [0.9, 0.6, 0.9], thickness: 0.066, sides: 28, turn: [90, 0, 0], at: [0, 0, -0.1], color: "#ff8a0a", glow: 0.55}
    - {shape: ring, size: [0.8, 0.6, 0.8], thickness: 0.074, sides: 28, turn: [90, 0, 0], at: [0, 0, -0.1], color: "#1fc94a", glow: 0.55}
    - {shape: ring, size: [0.7, 0.6, 0.7], thickness: 0.085, sides: 28, turn: [90, 0, 0], at: [0, 0, -0.1], color: "#1480f5", glow: 0.55}
    - {size: [0.62, 0.62, 0.04], at: [0, 0, -0.1], color: "#5f22d0", glow: 0.55}
    - {use: _fallen_star_shape, size: 1.02}
    - {use: _starfish_eye, size: 0.135, at: [-0.1, 0.04, 0.12], copies: 2, step: [0.2, 0, 0]}
    - {size: [0.09, 0.055, 0.04], at: [0.17, -0.06, 0.1], mirror: true, sides: 8, color: "#ff6f9e", glow: 0.7}
    - {shape: slab, curved: true, points: [[-0.06, -0.06], [0, -0.068], [0.06, -0.06], [0.035, -0.125], [-0.035, -0.125]], thickness: 0.03, round: 0, at: [0, 0, 0.12], color: "#9a1430"}
  fallen_star:
    - {use: _fallen_star_body, turn: [-30, 0, 8], at: [0, 0.53, 0.08]}
    - {use: _goods_sparkle, size: 0.26, at: [0.36, 0.94, 0]}
    - {use: _goods_sparkle, size: 0.2, at: [-0.4, 0.3, 0.32]}

  # Obstacles
  stump:
    - {shape: lathe, curved: true, points: [[0.4, 0], [0.31, 0.16], [0.28, 0.36], [0.3, 0.52]], color: "#47332a", color_to: "#7a5c44", gloss: 0}
    - {shape: tube, curved: true, points: [[0.02, 0.51, 0.25], [0, 0.3, 0.24], [0.04, 0.12, 0.34], [0.13, 0.03, 0.44], [0.1, 0, 0.54]], thickness: [0.11, 0.17, 0.2, 0.14, 0.04], sides: 7, copies: 6, spin: [0, 61, 0], color: "#4a352a", color_to: "#806148", gloss: 0}  # roots
    - {shape: cylinder, size: [0.52, 0.03, 0.52], at: [0, 0.525, 0], color: "#bfa078", gloss: 0}
    - {shape: ring, size: [0.38, 0.2, 0.38], thickness: 0.07, at: [0, 0.54, 0], color: "#85674a"}
    - {shape: ring, size: [0.19, 0.1, 0.19], thickness: 0.14, at: [0, 0.54, 0], color: "#85674a"}
    - {shape: slab, points: [[0, 0], [0.22, -0.16], [0.15, -0.22]], thickness: 0.01, round: 0, turn: [-90, 0, 0], at: [0, 0.548, 0], color: "#3a2a22"}  # split
    - {shape: slab, points: [[-0.2, 0], [0.18, 0], [0.12, 0.09], [0.06, 0.06], [0, 0.16], [-0.05, 0.11], [-0.13, 0.22], [-0.19, 0.12]], thickness: 0.07, round: 0.01, turn: [0, 25, 0], at: [-0.09, 0.49, -0.22], color: "#5a4232", color_to: "#9a7c5a"}  # splinters
    - {shape: tube, curved: true, points: [[0.22, 0.3, 0], [0.38, 0.4, 0], [0.43, 0.57, -0.02]], thickness: [0.17, 0.08], sides: 7, color: "#5a4232", color_to: "#806148"}
    - {size: [0.13, 0.18, 0.08], turn: [0, -25, 0], at: [-0.13, 0.29, 0.25], color: "#20160f", gloss: 0}  # knot hole
    - {size: [0.24, 0.12, 0.2], at: [-0.3, 0.14, 0.2], sides: 8, color: "#4a6332", color_to: "#6f8a45", gloss: 0}
  _lava_rock_plate:  # A piece of crust on a ball one unit wide.
    - {shape: lathe, points: [[0.2, 0.36], [0.228, 0.44], [0.16, 0.51], [0, 0.55]], sides: 6, smooth: false, color: "#37313f", gloss: 0.1}
  _lava_rock_lump:
    - {size: 0.95, color: "#d4200a", color_to: "#ff6f12", glow: 0.9}
    - {use: _lava_rock_plate, size: [1.1, 1, 1.1]}
    - {use: _lava_rock_plate, size: [1.05, 1, 1.05], turn: [60, 10, 0], copies: 5, spin: [0, 72, 0]}
    - {use: _lava_rock_plate, size: [1.1, 1, 1.1], turn: [110, 46, 0], copies: 5, spin: [0, 72, 0]}
  lava_rock:
    - {use: _lava_rock_lump, size: [0.86, 0.78, 0.76], turn: [0, 10, 10], at: [-0.02, 0.24, -0.04]}
    - {size: [0.3, 0.26, 0.28], turn: [20, 50, 0], at: [0.32, 0.08, 0.24], sides: 6, smooth: false, color: "#17141c", color_to: "#48414f"}
    - {size: [0.22, 0.18, 0.2], turn: [0, 10, 20], at: [-0.3, 0.06, 0.3], sides: 5, smooth: false, color: "#17141c", color_to: "#48414f"}
  frost:
    - {shape: box, size: [0.72, 0.76, 0.68], round: 0.07, smooth: false, turn: [0, 38, 0], at: [0, 0.38, 0], color: "#5cc0f8", color_to: "#ace8ff", gloss: 0.9, glow: 0.35}
    - {use: _frost_trim, turn: [0, 38, 0]}
  _frost_trim:
    - {shape: box, size: [0.7, 0.08, 0.66], round: 0.04, at: [0, 0.76, 0], color: "#b4e4fa", gloss: 0.9, glow: 0.2}
    - {shape: cone, size: [0.11, 0.2, 0.05], turn: [180, 0, 0], at: [-0.24, 0.65, 0.335], copies: 4, step: [0.16, 0.015, 0], sides: 6, color: "#ffffff", glow: 0.6}  # icicles
    - {shape: cone, size: [0.05, 0.2, 0.11], turn: [180, 0, 0], at: [-0.355, 0.69, -0.22], copies: 3, step: [0, -0.02, 0.19], sides: 6, color: "#ffffff", glow: 0.6}
    - {shape: tube, points: [[-0.36, 0.2, -0.18], [-0.36, 0.48, 0.08]], thickness: 0.04, sides: 6, copies: 2, step: [0, -0.07, 0.1], color: "#ffffff", glow: 1}  # glints
    - {shape: tube, points: [[0.27, 0.08, 0.34], [0.14, 0.2, 0.34], [0.17, 0.3, 0.34], [0.04, 0.42, 0.34]], thickness: [0.03, 0.012], sides: 5, color: "#3f9fe0"}  # crack
    - {shape: box, size: 0.16, round: 0.03, smooth: false, turn: [15, 30, 10], at: [-0.36, 0.07, 0.1], copies: 2, step: [0.32, 0, 0.26], color: "#8fd8fa", color_to: "#eafcff", glow: 0.35}
  _creeper_curl:
    - {shape: tube, curved: true, points: [[0, 0, 0], [0.05, 0.16, 0], [0.02, 0.34, 0], [-0.09, 0.41, 0], [-0.16, 0.32, 0], [-0.08, 0.26, 0]], thickness: [0.1, 0.07, 0.03], sides: 7, color: "#0c3d42", color_to: "#24857f"}
  creeper:
    - {shape: tube, curved: true, points: [[-0.47, 0.02, 0.08], [-0.32, 0.22, 0.22], [-0.05, 0.24, 0.36], [0.2, 0.08, 0.4], [0.38, 0.03, 0.3]], thickness: [0.11, 0.09, 0.05], sides: 7, color: "#0c3d42", color_to: "#1f7572"}
    - {shape: tube, curved: true, points: [[0.47, 0.02, 0.06], [0.33, 0.3, 0.2], [0.08, 0.32, 0.34], [-0.12, 0.1, 0.43], [-0.34, 0.03, 0.34]], thickness: [0.11, 0.09, 0.05], sides: 7, color: "#0a3439", color_to: "#1a6868"}
    - {shape: tube, curved: true, points: [[-0.45, 0.03, -0.1], [-0.38, 0.04, 0.22], [-0.16, 0.1, 0.34], [0.03, 0.03, 0.47], [0.28, 0.14, 0.3], [0.45, 0.03, -0.1]], thickness: 0.075, sides: 7, color: "#0c3d42", color_to: "#175c5e"}
    - {use: _creeper_curl, size: 1.15, at: [-0.34, 0, 0.14]}
    - {use: _creeper_curl, size: 1.3, turn: [0, 180, 0], at: [0.3, 0, 0.1]}
    - {use: _creeper_curl, size: 0.7, turn: [0, 0, -20], at: [0.12, 0, 0.45]}
    - {use: _nature_leaf, size: 0.22, turn: [-25, 0, -20], at: [-0.17, 0.26, 0.34], color: "#2a8a7c"}
    - {use: _nature_leaf, size: 0.2, turn: [-40, 0, 110], at: [-0.24, 0.12, 0.38], mirror: true, color: "#23786f"}

  # Floor marks
  vent:
    pitch: 45
    shadow: false
    parts:
      - {shape: cylinder, size: [0.94, 0.02, 0.94], sides: 20, at: [0, 0.01, 0], color: "#3d2a2c"}
      - {shape: ring, size: [0.84, 0.3, 0.84], thickness: 0.08, sides: 20, at: [0, 0.02, 0], color: "#ff5a0f", glow: 1}
      - {size: [0.21, 0.075, 0.16], at: [0, 0.037, 0.45], copies: 7, spin: [0, 51.4, 0], sides: 6, smooth: false, color: "#24202b", color_to: "#5a5262"}
      - {size: [0.17, 0.065, 0.14], turn: [0, 40, 0], at: [0.195, 0.033, 0.405], copies: 7, spin: [0, 51.4, 0], sides: 5, smooth: false, color: "#24202b", color_to: "#48414f"}
      - {shape: slab, points: [[-0.07, 0], [0.08, 0], [0.1, 0.14], [0.02, 0.24], [0.05, 0.38], [-0.05, 0.23], [0.01, 0.13]], thickness: 0.01, round: 0, turn: [-90, 15, 0], at: [0, 0.025, 0], copies: 5, spin: [0, 72, 0], color: "#ff7a14", glow: 1}
      - {size: [0.2, 0.02, 0.2], at: [0, 0.032, 0], sides: 5, color: "#ffd83d", glow: 1}
  tide_mark:
    pitch: 45
    shadow: false
    parts:
      - {shape: cylinder, size: [0.92, 0.02, 0.92], sides: 24, at: [0, 0.01, 0], color: "#1fc0c8", gloss: 0.6, glow: 0.2}
      - {size: [0.5, 0.02, 0.36], at: [-0.06, 0.02, 0.04], copies: 2, step: [0.14, 0, -0.12], color: "#14a8c4", gloss: 0.6, glow: 0.2}
      - {shape: tube, curved: true, points: [[-0.32, 0.03, 0.36], [-0.17, 0.03, 0.47], [0, 0.03, 0.44], [0.15, 0.03, 0.48], [0.26, 0.03, 0.42]], thickness: [0.04, 0.08, 0.05], sides: 6, copies: 5, spin: [0, 72, 0], color: "#f0ffff", glow: 0.5}  # foam
      - {size: [0.13, 0.07, 0.13], at: [0.13, 0.035, 0.43], copies: 6, spin: [0, 53, 0], sides: 8, color: "#ffffff", glow: 0.5}
      - {size: 0.05, at: [0.06, 0.025, 0.35], copies: 5, spin: [0, 67, 0], sides: 6, color: "#ffffff", glow: 0.8}
      - {shape: tube, curved: true, points: [[-0.24, 0.03, -0.1], [-0.16, 0.03, -0.14], [-0.08, 0.03, -0.1], [0, 0.03, -0.14]], thickness: 0.028, sides: 5, copies: 2, step: [0.22, 0, 0.24], color: "#b8faf5", glow: 0.6}  # ripples

  # Trees
  mangrove:
    - {size: [0.86, 0.03, 0.66], at: [0, 0.01, 0], color: "#2a9a94", gloss: 0.6}
    - {shape: tube, curved: true, points: [[0, 0.42, 0], [0.07, 0.36, 0.15], [0.12, 0.2, 0.26], [0.14, 0, 0.29]], thickness: [0.09, 0.055], sides: 6, copies: 7, spin: [0, 51.4, 0], color: "#54361f", color_to: "#94683c"}  # stilt roots
    - {shape: tube, curved: true, points: [[0, 0.34, 0], [-0.02, 0.6, 0], [0.02, 0.9, 0]], thickness: [0.17, 0.11], sides: 8, color: "#8a5f36"}
    - {shape: tube, points: [[0, 0.56, 0], [0.26, 0.84, 0]], thickness: 0.07, sides: 6, mirror: true, color: "#8a5f36"}
    - {size: [0.62, 0.36, 0.48], at: [0, 1.08, -0.04], color: "#0b5c42", color_to: "#45b850"}
    - {size: [0.44, 0.28, 0.38], at: [0.29, 0.92, 0], mirror: true, color: "#0b5c42", color_to: "#3aa84a"}
    - {size: [0.36, 0.23, 0.3], at: [-0.04, 0.96, 0.17], color: "#0b5c42", color_to: "#52c455"}
    - {shape: tube, points: [[0.32, 0.85, 0.1], [0.33, 0.6, 0.1]], thickness: [0.055, 0.02], sides: 6, copies: 2, step: [0.1, 0.04, -0.04], mirror: true, color: "#7fb85a"}  # hanging moss
  _giant_mushroom_spot:
    - {size: [0.17, 0.04, 0.17], at: [0, 0.495, 0], sides: 10, color: "#b8fff5", glow: 1}
  _giant_mushroom_dome:
    - {shape: lathe, curved: true, points: [[0.46, -0.04], [0.5, 0.03], [0.433, 0.25], [0.25, 0.433], [0, 0.5]], sides: 20, color: "#6a25d8", color_to: "#e04ff5", gloss: 0.5, glow: 0.5}
    - {shape: ring, size: 1, thickness: 0.08, sides: 20, at: [0, -0.03, 0], color: "#5ffff0", glow: 1}
    - {use: _giant_mushroom_spot, turn: [68, 20, 0], copies: 7, spin: [0, 51.4, 0]}
    - {use: _giant_mushroom_spot, turn: [34, -10, 0], copies: 4, spin: [0, 90, 0]}
  giant_mushroom:
    - {shape: tube, curved: true, points: [[-0.04, 0, 0], [-0.07, 0.3, 0], [-0.03, 0.6, 0], [0, 0.9, 0]], thickness: [0.32, 0.22, 0.17, 0.18], sides: 12, color: "#8fa8e8", color_to: "#d8fff8", glow: 0.45}
    - {shape: cone, size: [0.34, 0.18, 0.34], at: [-0.04, 0.53, 0], color: "#e8fffc", glow: 0.5}
    - {use: _giant_mushroom_dome, size: [0.92, 0.72, 0.88], turn: [-14, 0, -6], at: [0, 0.86, 0]}
    - {shape: tube, points: [[0.16, 0, 0.14], [0.26, 0.25, 0.16]], thickness: 0.08, sides: 8, color: "#c4ecf8", glow: 0.45}
    - {use: _giant_mushroom_dome, size: [0.32, 0.28, 0.32], turn: [-10, 0, -18], at: [0.26, 0.25, 0.16]}
    - {size: 0.05, at: [-0.34, 0.5, 0.1], copies: 2, step: [0.07, -0.2, 0.08], sides: 6, color: "#7ffff0", glow: 1}  # spores
  _snowy_pine_tier:
    - {shape: lathe, points: [[0.5, 0], [0.28, 0.3], [0, 0.66]], sides: 12, color: "#0b5545", color_to: "#23a06a"}
    - {shape: lathe, points: [[0.39, 0.2], [0.28, 0.34], [0, 0.72]], sides: 12, color: "#e2f0ff", color_to: "#ffffff", glow: 0.35}
    - {size: [0.23, 0.24, 0.09], turn: [-38, 0, 0], at: [0, 0.21, 0.355], copies: 9, spin: [0, 40, 0], sides: 8, color: "#eaf4ff", glow: 0.35}
  snowy_pine:
    - {size: [0.5, 0.1, 0.4], at: [0, 0.02, 0], color: "#eaf4ff", glow: 0.3}
    - {shape: cylinder, size: [0.16, 0.34, 0.16], at: [0, 0.17, 0], color: "#6b3f20"}
    - {use: _snowy_pine_tier, size: 0.84, at: [0, 0.28, 0]}
    - {use: _snowy_pine_tier, size: [0.64, 0.7, 0.64], turn: [0, 20, 0], at: [0, 0.62, 0]}
    - {use: _snowy_pine_tier, size: [0.43, 0.58, 0.43], at: [0, 0.93, 0]}
  _ice_spire_shard:
    - {shape: lathe, points: [[0.17, 0], [0.15, 0.35], [0.08, 0.74], [0, 1]], sides: 5, smooth: false, color: "#2a94e8", color_to: "#e2fcff", gloss: 0.9, glow: 0.3}
  ice_spire:
    - {size: [0.8, 0.16, 0.6], at: [0, 0.03, 0.02], color: "#cfe6fa", color_to: "#ffffff", glow: 0.3}
    - {use: _ice_spire_shard, size: [1.2, 1.38, 1.2], turn: [0, 15, 0], at: [0, 0, -0.04]}
    - {use: _ice_spire_shard, size: 0.86, turn: [0, 0, 10], at: [-0.18, 0, 0.03]}
    - {use: _ice_spire_shard, size: [0.8, 0.68, 0.8], turn: [0, 10, -12], at: [0.2, 0, 0.05]}
    - {use: _ice_spire_shard, size: [0.6, 0.42, 0.6], turn: [10, 0, 0], at: [0, 0, 0.2]}
    - {use: _goods_sparkle, size: 0.2, at: [0.08, 1, 0.1]}
  silver_palm:
    - {shape: tube, curved: true, points: [[0.12, 0, 0], [0.11, 0.3, 0], [0.04, 0.62, 0], [-0.05, 0.92, 0]], thickness: [0.22, 0.15, 0.12, 0.11], sides: 8, color: "#665c9e", color_to: "#cfd0ee", gloss: 0.6}
    - {shape: ring, size: 0.195, thickness: 0.2, turn: [0, 0, 6], at: [0.125, 0.16, 0], copies: 2, step: [-0.02, 0.18, 0], color: "#e2e2fa", gloss: 0.6}
    - {shape: ring, size: 0.165, thickness: 0.2, turn: [0, 0, 14], at: [0.07, 0.52, 0], color: "#e2e2fa", gloss: 0.6}
    - {use: _silver_palm_crown, turn: [-12, 0, 8], at: [-0.05, 0.96, 0]}
    - {use: _goods_star, size: 0.13, turn: [-30, 0, 10], at: [-0.38, 0.66, 0.16], copies: 2, step: [0.7, 0.1, 0.04]}
    - {use: _goods_star, size: 0.11, turn: [-30, 0, -15], at: [-0.16, 1.1, 0.2], copies: 2, step: [0.3, 0.1, -0.1]}
    - {use: _goods_sparkle, size: 0.14, at: [-0.38, 1.2, 0], copies: 2, step: [0.22, -0.6, 0.2]}
  _silver_palm_frond:
    - {shape: tube, curved: true, points: [[0, 0, 0], [0, 0.2, 0.16], [0, 0.12, 0.35], [0, -0.26, 0.48]], thickness: [0.05, 0.17, 0.16, 0.01], size: [1, 0.5, 1], sides: 6, color: "#8a68dc", color_to: "#f0eaff", gloss: 0.7, glow: 0.2}
  _silver_palm_crown:
    - {use: _silver_palm_frond, turn: [10, 12, 0], copies: 8, spin: [0, 45, 0]}
    - {use: _silver_palm_frond, size: 0.72, turn: [-28, 30, 0], copies: 5, spin: [0, 72, 0]}
  _crystal_outcrop_prism:
    - {shape: lathe, points: [[0.11, 0], [0.17, 0.76], [0, 1]], sides: 6, smooth: false, color: "#5f22c4", color_to: "#f59cff", gloss: 0.9, glow: 0.35}
  crystal_outcrop:
    - {size: [0.76, 0.32, 0.58], at: [0, 0.08, 0], sides: 7, smooth: false, color: "#3d3a5c", color_to: "#76729c"}
    - {use: _crystal_outcrop_prism, size: 1.12, turn: [0, 12, -4], at: [0, 0.08, -0.06]}
    - {use: _crystal_outcrop_prism, size: 0.78, turn: [0, 10, 25], at: [-0.1, 0.08, 0]}
    - {use: _crystal_outcrop_prism, size: 0.7, turn: [0, -10, -30], at: [0.12, 0.08, 0.02]}
    - {use: _crystal_outcrop_prism, size: [0.55, 0.4, 0.55], turn: [18, 0, 14], at: [-0.06, 0.1, 0.16], color: "#4fe0f0"}
    - {use: _crystal_outcrop_prism, size: [0.45, 0.28, 0.45], turn: [20, 0, -32], at: [0.12, 0.08, 0.2], color: "#4fe0f0"}
    - {use: _goods_sparkle, size: 0.2, at: [-0.08, 0.98, 0.16]}
  _cherry_tree_puff:
    - {color: "#ee5a9e", color_to: "#ffcce4", glow: 0.2}
  cherry_tree:
    - {shape: tube, curved: true, points: [[0.02, 0, 0], [0.05, 0.22, 0], [-0.04, 0.48, 0], [0, 0.85, 0]], thickness: [0.22, 0.14, 0.1], sides: 8, color: "#4f2a22", color_to: "#85503a"}
    - {shape: tube, points: [[-0.02, 0.42, 0], [0.18, 0.56, 0], [0.28, 0.78, 0]], thickness: 0.07, sides: 6, mirror: true, color: "#6f402e"}
    - {use: _cherry_tree_puff, size: [0.54, 0.44, 0.48], at: [0, 1.04, -0.05]}
    - {use: _cherry_tree_puff, size: [0.42, 0.35, 0.38], at: [-0.29, 0.84, 0], copies: 2, step: [0.58, 0.04, 0]}
    - {use: _cherry_tree_puff, size: [0.33, 0.28, 0.3], at: [-0.11, 0.86, 0.2], copies: 2, step: [0.25, -0.03, -0.02]}
    - {use: _nature_white, size: 0.12, turn: [-32, 0, 0], at: [-0.34, 0.94, 0.17], copies: 2, step: [0.68, 0.04, 0]}
    - {use: _nature_white, size: 0.13, turn: [-32, 0, 20], at: [-0.07, 1.17, 0.15], copies: 2, step: [0.08, -0.25, 0.19]}
    - {size: [0.08, 0.02, 0.06], at: [0.24, 0.01, 0.1], copies: 5, spin: [0, 63, 0], sides: 6, color: "#ff9cc8"}  # fallen petals
  _maple_tree_puff:
    - {color: "#c41f14", color_to: "#ff8a1c"}
  maple_tree:
    - {shape: lathe, curved: true, points: [[0.15, 0], [0.085, 0.14], [0.07, 0.65]], sides: 8, color: "#5a3018", color_to: "#8f5226"}
    - {use: _maple_tree_puff, size: [0.52, 0.52, 0.48], at: [0, 1.02, -0.03]}
    - {use: _maple_tree_puff, size: [0.44, 0.42, 0.42], at: [0.23, 0.74, 0], mirror: true}
    - {use: _maple_tree_puff, size: [0.42, 0.38, 0.38], at: [0, 0.72, 0.16]}
    - {use: _autumn_leaf, size: 0.2, turn: [-32, 0, 20], at: [0.02, 0.74, 0.39], color: "#ffc81f"}
    - {use: _autumn_leaf, size: 0.18, turn: [-32, 0, -30], at: [0.24, 0.8, 0.24], copies: 2, step: [-0.33, 0.26, 0.01], color: "#ffc81f"}
    - {use: _autumn_leaf, size: 0.2, turn: [-25, 0, -60], at: [0.17, 1.08, 0.02], copies: 2, step: [0.17, -0.34, 0.08], mirror: true}
    - {use: _autumn_leaf, size: 0.17, turn: [-85, 0, 40], at: [0.26, 0.02, 0.14], copies: 3, spin: [0, -75, 0]}
  _cactus_limb:  # Ribbed, one unit high.
    - {shape: lathe, curved: true, points: [[0.06, 0], [0.07, 0.5], [0.068, 0.88], [0.04, 0.97], [0, 1]], at: [0, 0, 0.075], copies: 8, spin: [0, 45, 0], sides: 8, color: "#177f48", color_to: "#5fcf58"}
    - {size: [0.2, 0.14, 0.2], at: [0, 0.95, 0], color: "#5fcf58"}
  cactus:
    - {size: [0.56, 0.1, 0.44], at: [0, 0.02, 0], color: "#c98f48", color_to: "#e8b868"}
    - {use: _cactus_limb, size: [1, 1.12, 1]}
    - {shape: tube, curved: true, points: [[-0.05, 0.42, 0], [-0.24, 0.43, 0], [-0.32, 0.55, 0], [-0.32, 0.78, 0]], thickness: 0.18, sides: 8, smooth: false, color: "#1f8f4a", color_to: "#52c455"}
    - {shape: tube, curved: true, points: [[0.05, 0.58, 0], [0.24, 0.59, 0], [0.31, 0.7, 0], [0.31, 0.9, 0]], thickness: 0.18, sides: 8, smooth: false, color: "#1f8f4a", color_to: "#52c455"}
    - {size: 0.18, at: [-0.32, 0.78, 0], copies: 2, step: [0.63, 0.12, 0], color: "#52c455"}
    - {shape: cone, size: [0.022, 0.08, 0.022], turn: [60, 45, 0], at: [0.11, 0.24, 0.11], copies: 8, spin: [0, -90, 0], step: [0, 0.1, 0], sides: 4, mirror: true, color: "#fff6c4", glow: 0.5}  # spines
    - {use: _nature_pink, size: 0.19, turn: [-50, 0, 0], at: [0.03, 1.15, 0.05]}
  charred_tree:
    - {size: [0.6, 0.1, 0.46], at: [0, 0.02, 0], sides: 9, color: "#48444f", color_to: "#85808a"}  # ash
    - {shape: tube, points: [[0, 0, 0], [0.02, 0.25, 0], [-0.04, 0.55, 0], [0.04, 0.88, 0], [-0.02, 1.25, 0]], thickness: [0.28, 0.19, 0.16, 0.11, 0.02], sides: 6, smooth: false, color: "#1c181f", color_to: "#4a4048"}
    - {shape: tube, points: [[-0.03, 0.48, 0], [-0.27, 0.66, 0], [-0.32, 0.85, 0], [-0.42, 1, 0]], thickness: [0.13, 0.09, 0.02], sides: 6, smooth: false, color: "#28222a", color_to: "#4a4048"}
    - {shape: tube, points: [[0, 0.64, 0], [0.26, 0.8, 0], [0.33, 1.12, 0]], thickness: [0.12, 0.08, 0.02], sides: 6, smooth: false, color: "#28222a", color_to: "#4a4048"}
    - {shape: tube, points: [[0.25, 0.8, 0], [0.45, 0.86, 0]], thickness: [0.07, 0.02], sides: 5, copies: 2, step: [-0.55, -0.02, 0], color: "#3a323a"}
    - {shape: tube, points: [[0.03, 0.92, 0], [-0.18, 1.1, 0]], thickness: [0.07, 0.02], sides: 5, color: "#3a323a"}
    - {shape: tube, points: [[-0.02, 0.08, 0.125], [0.04, 0.2, 0.1], [-0.01, 0.33, 0.09], [0, 0.42, 0.085], [-0.04, 0.56, 0.075]], thickness: [0.05, 0.02], sides: 5, color: "#ff4a0f", color_to: "#ffb01f", glow: 1}  # ember seam
    - {size: 0.05, at: [-0.42, 1, 0], copies: 2, step: [0.75, 0.12, 0], sides: 6, color: "#ff7a14", glow: 1}
    - {size: 0.055, at: [-0.18, 0.06, 0.1], copies: 2, step: [0.36, 0, 0.03], sides: 6, color: "#ff5a0f", glow: 1}

  # Low scenery
  _cattails_stem:
    - {shape: tube, points: [[0, 0, 0], [0, 1, 0]], thickness: [0.045, 0.025], sides: 6, color: "#3f9a35", color_to: "#c9c45a"}
    - {shape: lathe, curved: true, points: [[0, 0.58], [0.065, 0.62], [0.07, 0.75], [0.065, 0.87], [0, 0.91]], sides: 10, color: "#5f2f12", color_to: "#a05a24"}
  cattails:
    - {size: [0.8, 0.04, 0.58], at: [0, 0.01, 0.02], color: "#2aa8b0", gloss: 0.6}
    - {use: _island_tuft, size: [1.1, 1.5, 1.1], at: [0.14, 0, -0.02], mirror: true}
    - {use: _island_tuft, size: 0.8, at: [0, 0, 0.16]}
    - {use: _cattails_stem, size: 0.85, turn: [0, 0, -2]}
    - {use: _cattails_stem, size: [0.85, 0.72, 0.85], turn: [0, 0, 15], at: [-0.1, 0, 0.06]}
    - {use: _cattails_stem, size: [0.85, 0.68, 0.85], turn: [0, 0, -17], at: [0.11, 0, 0.06]}
  _lily_pond_pad:
    - {shape: slab, points: [[0, 0], [0.17, -0.47], [0.4, -0.3], [0.5, 0], [0.4, 0.3], [0.16, 0.47], [-0.16, 0.47], [-0.4, 0.3], [-0.5, 0], [-0.4, -0.3], [-0.17, -0.47]], thickness: 0.06, round: 0.02, turn: [-90, 0, 0], color: "#58cc3a"}
  lily_pond:
    - {shape: cylinder, size: [0.9, 0.04, 0.76], sides: 20, at: [0, 0.02, 0], color: "#22b0e8", gloss: 0.8, glow: 0.25}
    - {use: _lily_pond_rim, size: [1, 1, 0.85]}
    - {use: _lily_pond_pad, size: 0.27, turn: [0, 40, 0], at: [0.17, 0.05, 0.14]}
    - {use: _lily_pond_pad, size: 0.19, turn: [0, -60, 0], at: [0.18, 0.05, -0.15]}
    - {use: _lily_pond_pad, size: 0.36, turn: [0, -10, 0], at: [-0.14, 0.05, 0.02]}
    - {use: _lily_pond_flower, at: [-0.14, 0.06, 0]}
    - {use: _island_tuft, size: 0.8, at: [0.3, 0, -0.3]}
  _lily_pond_rim:
    - {size: [0.21, 0.11, 0.13], at: [0, 0.035, 0.45], copies: 8, spin: [0, 45, 0], sides: 8, color: "#69738a", color_to: "#bcc4cf"}
    - {size: [0.15, 0.08, 0.12], turn: [0, 22, 0], at: [0.172, 0.03, 0.416], copies: 8, spin: [0, 45, 0], sides: 8, color: "#5a6378", color_to: "#98a2b4"}
  _lily_pond_flower:
    - {size: [0.08, 0.18, 0.04], turn: [58, 0, 0], at: [0, 0.05, 0.08], copies: 8, spin: [0, 45, 0], sides: 8, color: "#ff4f9e", color_to: "#ffb8dc", glow: 0.2}
    - {size: [0.07, 0.16, 0.04], turn: [25, 0, 0], at: [0, 0.09, 0.05], copies: 5, spin: [0, 72, 0], sides: 8, color: "#ff7ab8", color_to: "#ffffff", glow: 0.2}
    - {size: 0.07, at: [0, 0.13, 0], sides: 8, color: "#ffe23d"}
  snow_drift:
    - {shape: lathe, curved: true, points: [[0.4, 0], [0.3, 0.12], [0.17, 0.34], [0, 0.42]], size: [1, 1, 0.8], sides: 20, at: [-0.08, 0, -0.06], color: "#b4d4f5", color_to: "#ffffff", glow: 0.35}
    - {shape: lathe, curved: true, points: [[0.3, 0], [0.22, 0.1], [0.12, 0.22], [0, 0.26]], sides: 20, at: [0.2, 0, 0.06], color: "#b4d4f5", color_to: "#ffffff", glow: 0.35}
    - {shape: lathe, curved: true, points: [[0.3, 0], [0.18, 0.1], [0, 0.16]], size: [1, 1, 0.7], sides: 20, at: [-0.14, 0, 0.2], color: "#b4d4f5", color_to: "#ffffff", glow: 0.35}
    - {shape: tube, points: [[0.2, 0.2, 0], [0.27, 0.38, 0], [0.26, 0.5, 0]], thickness: [0.04, 0.025], sides: 6, color: "#6b3f20"}
    - {shape: tube, points: [[0.26, 0.35, 0], [0.38, 0.43, 0]], thickness: 0.028, sides: 6, color: "#6b3f20"}
    - {size: 0.06, at: [0.26, 0.5, 0], copies: 2, step: [0.12, -0.07, 0], sides: 8, color: "#f02d3d", gloss: 0.7}
    - {use: _goods_sparkle, size: 0.15, at: [-0.24, 0.3, 0.14], color: "#7fd0ff"}
  _meteorite_pit:
    - {shape: ring, size: 0.3, thickness: 0.22, turn: [90, 0, 0], at: [0, 0, 0.45], sides: 7, smooth: false, color: "#7a72a8"}
    - {size: [0.2, 0.2, 0.06], at: [0, 0, 0.46], sides: 7, color: "#231e40"}
  _meteorite_stone:
    - {sides: 7, smooth: false, color: "#332c58", color_to: "#756ca8", gloss: 0.4}
    - {size: 0.66, turn: [20, 30, 10], at: [0.1, 0.32, -0.05], sides: 5, smooth: false, color: "#4a4278", color_to: "#857cb8", gloss: 0.4}
    - {use: _meteorite_pit, turn: [-35, -35, 0]}
    - {use: _meteorite_pit, size: [0.7, 0.7, 1], turn: [-5, 38, 0]}
    - {shape: tube, points: [[-0.2, -0.14, 0.43], [0, 0.02, 0.49], [0.04, 0.2, 0.44], [0.2, 0.32, 0.31], [0.14, 0.52, 0.17]], thickness: [0.04, 0.08, 0.03], sides: 5, color: "#4fe8ff", glow: 1}  # glowing seam
  meteorite:
    - {shape: cylinder, size: [0.76, 0.04, 0.76], at: [0, 0.02, 0], color: "#9a5ff5", glow: 0.9}
    - {size: [0.28, 0.18, 0.17], turn: [20, 0, 8], at: [0, 0.04, 0.39], copies: 10, spin: [0, 36, 0], sides: 5, smooth: false, color: "#47384a", color_to: "#85708a"}  # crater rim
    - {use: _meteorite_stone, size: [0.56, 0.58, 0.55], turn: [0, 0, -22], at: [0, 0.22, 0]}
    - {use: _goods_sparkle, size: 0.18, at: [0.32, 0.52, 0], copies: 2, step: [-0.66, -0.08, 0], color: "#b8f8ff"}
  _moonflowers_bloom:
    - {size: [0.4, 0.54, 0.12], turn: [15, 10, 0], at: [0, 0.26, 0], copies: 6, spin: [0, 0, 60], sides: 8, color: "#d4e2ff", glow: 0.85}
    - {size: [0.46, 0.46, 0.1], at: [0, 0, 0.06], sides: 10, color: "#7f9cff", glow: 0.9}
    - {size: 0.24, at: [0, 0, 0.1], sides: 8, color: "#fff59a", glow: 1}
  moonflowers:
    - {use: _nature_leaf, size: [0.55, 0.46, 0.46], turn: [-58, 0, 0], copies: 8, spin: [0, 45, 0], color: "#1f6f8a"}
    - {shape: tube, points: [[0, 0, 0], [0.01, 0.56, -0.06]], thickness: 0.04, sides: 6, color: "#2a8a94"}
    - {shape: tube, curved: true, points: [[0, 0, 0], [0.18, 0.16, 0.04], [0.26, 0.36, 0.06]], thickness: 0.04, sides: 6, mirror: true, color: "#2a8a94"}
    - {use: _moonflowers_bloom, size: 0.34, turn: [-32, 0, 0], at: [0.01, 0.58, -0.03]}
    - {use: _moonflowers_bloom, size: 0.29, turn: [-32, 18, 15], at: [0.27, 0.38, 0.1], mirror: true}
    - {use: _moonflowers_bloom, size: 0.22, turn: [-40, 0, 30], at: [0.02, 0.25, 0.26]}

  pennant:
    - {size: [0.24, 0.1, 0.24], at: [-0.2, 0.03, 0], color: "#d97a00", color_to: "#ffc714", gloss: 0.7}
    - {shape: cylinder, size: [0.065, 0.9, 0.065], at: [-0.2, 0.46, 0], color: "#743a16", color_to: "#b36a2c"}
    - {size: 0.13, at: [-0.2, 0.935, 0], color: "#ffd52b", gloss: 0.8}
    - {shape: slab, points: [[-0.18, 0.87], [-0.02, 0.86], [0.12, 0.78], [0.26, 0.72], [0.42, 0.7], [0.28, 0.59], [0.12, 0.54], [-0.02, 0.52], [-0.18, 0.45]], thickness: 0.03, round: 0.03, color: "#f59f00", color_to: "#ffdc2e", gloss: 0.6, glow: 0.35}
    - {use: _goods_star, size: [0.2, 0.22, 0.1], at: [-0.01, 0.68, 0.05], color: "#f0381f"}
