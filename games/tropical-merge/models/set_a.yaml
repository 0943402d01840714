# Board items: harvest, pottery, mushrooms, reeds, lights, ice, wool, tea and crystals.
models:
  # Harvest
  _lime_half:  # One unit wide, with its cut face to the viewer.
    - {shape: lathe, curved: true, points: [[0, -0.45], [0.36, -0.32], [0.5, 0]], sides: 20, turn: [90, 0, 0], color: "#1f9e22", color_to: "#4cc41e", gloss: 0.4}
    - {shape: cylinder, size: [0.86, 0.03, 0.86], turn: [90, 0, 0], sides: 20, color: "#f4ffd0", glow: 0.3}
    - {shape: slab, points: [[0, 0.06], [0.125, 0.35], [0, 0.39], [-0.125, 0.35]], thickness: 0.05, copies: 7, spin: [0, 0, 51.43], color: "#9be01e", gloss: 0.5, glow: 0.15}
  lime:
    - {shape: lathe, curved: true, points: [[0, -0.3], [0.06, -0.265], [0.18, -0.16], [0.22, 0], [0.18, 0.16], [0.06, 0.265], [0, 0.3]], turn: [0, 0, 65], at: [-0.07, 0.24, -0.06], color: "#14912a", color_to: "#72dc20", gloss: 0.55}
    - {use: _lime_half, size: 0.39, turn: [-35, 12, 0], at: [0.15, 0.18, 0.2]}
  mango:
    - {shape: slab, curved: true, points: [[0.13, 0.62], [0.32, 0.48], [0.31, 0.23], [0.1, 0.04], [-0.18, 0], [-0.36, 0.11], [-0.3, 0.26], [-0.19, 0.41], [-0.06, 0.58]], thickness: 0, round: 0.2, turn: [-25, 0, 0], at: [0, 0.04, 0.14], color: "#ffd014", color_to: "#f5202e", gloss: 0.55, glow: 0.12}
    - {shape: tube, points: [[0.17, 0.56, -0.1], [0.21, 0.7, -0.14]], thickness: 0.06, sides: 6, color: "#6b3a16"}
    - {use: _nature_leaf, size: [0.32, 0.48, 0.4], turn: [-30, 0, 88], at: [0.2, 0.68, -0.1]}
  _pineapple_scales:
    - {size: [0.2, 0.19, 0.14], at: [0, 0, 0.24], copies: 10, spin: [0, 36, 0], sides: 8, color: "#ec8508", color_to: "#ffdc2b", gloss: 0.4, glow: 0.1}
    - {shape: cone, size: 0.055, turn: [70, 0, 0], at: [0, 0.01, 0.315], copies: 10, spin: [0, 36, 0], sides: 4, color: "#a8530f"}
  pineapple:
    - {size: [0.52, 0.68, 0.52], at: [0, 0.34, 0], color: "#b85f08"}
    - {use: _pineapple_scales, size: [0.8, 1, 0.8], at: [0, 0.1, 0]}
    - {use: _pineapple_scales, size: [0.96, 1, 0.96], turn: [0, 18, 0], at: [0, 0.22, 0], copies: 2, step: [0, 0.24, 0]}
    - {use: _pineapple_scales, at: [0, 0.34, 0]}
    - {use: _pineapple_scales, size: [0.74, 0.9, 0.74], at: [0, 0.57, 0]}
    - {shape: tube, curved: true, points: [[0, 0.6, 0], [0.1, 0.78, 0], [0.29, 0.83, 0]], thickness: [0.08, 0.14, 0.01], copies: 6, spin: [0, 60, 0], sides: 6, color: "#0f7f38", color_to: "#3cbf3a"}
    - {shape: tube, curved: true, points: [[0, 0.65, 0], [0, 0.86, 0.05], [0, 1, 0.18]], thickness: [0.08, 0.13, 0.01], copies: 5, spin: [0, 72, 0], sides: 6, color: "#12863a", color_to: "#74df40"}
    - {shape: cone, size: [0.13, 0.34, 0.13], at: [0, 0.93, 0], sides: 6, color: "#2fae3a", color_to: "#8fe848"}
  _watermelon_whole:  # One unit wide, on end.
    - {sides: 20, color: "#3fb52e", color_to: "#8fe04a", gloss: 0.55}
    - {size: [0.44, 1.02, 1.035], sides: 20, copies: 5, spin: [0, 36, 0], color: "#0b6a2c", gloss: 0.55}  # stripes
  _watermelon_slice:
    - {shape: slab, points: [[-0.5, 0], [-0.46, -0.19], [-0.35, -0.35], [-0.19, -0.46], [0, -0.5], [0.19, -0.46], [0.35, -0.35], [0.46, -0.19], [0.5, 0]], thickness: 0.16, round: 0, color: "#169a34"}
    - {shape: slab, points: [[-0.44, 0.005], [-0.41, -0.17], [-0.31, -0.31], [-0.17, -0.41], [0, -0.44], [0.17, -0.41], [0.31, -0.31], [0.41, -0.17], [0.44, 0.005]], thickness: 0.17, round: 0, color: "#f0ffd0", glow: 0.3}
    - {shape: slab, points: [[-0.39, 0.01], [-0.36, -0.15], [-0.28, -0.28], [-0.15, -0.36], [0, -0.39], [0.15, -0.36], [0.28, -0.28], [0.36, -0.15], [0.39, 0.01]], thickness: 0.18, round: 0, color: "#ff2c48", glow: 0.25}
    - {size: [0.055, 0.095, 0.03], turn: [0, 0, -64], at: [-0.21, -0.102, 0.09], copies: 5, spin: [0, 0, 32], sides: 8, color: "#2a1010"}  # pips
  watermelon:
    - {use: _watermelon_whole, size: [0.72, 0.88, 0.72], turn: [0, 20, 80], at: [-0.04, 0.4, -0.13]}
    - {shape: tube, curved: true, points: [[-0.05, 0.72, -0.15], [-0.02, 0.84, -0.15], [0.08, 0.87, -0.15], [0.12, 0.81, -0.13]], thickness: [0.06, 0.04], sides: 6, color: "#6b8a1e"}
    - {use: _watermelon_slice, size: 0.72, turn: [-24, 8, 10], at: [0.12, 0.34, 0.31]}
  _fruit_cart_wheel:
    - {shape: ring, size: 0.44, thickness: 0.16, turn: [90, 0, 0], sides: 18, color: "#d9262e", gloss: 0.4}
    - {shape: box, size: [0.04, 0.38, 0.04], copies: 3, spin: [0, 0, 60], color: "#ffe9b0"}
    - {size: 0.11, sides: 8, color: "#ffc21f", gloss: 0.6}
  _fruit_cart:
    - {shape: box, size: [0.74, 0.11, 0.46], at: [0, 0.27, 0], copies: 2, step: [0, 0.115, 0], color: "#0a8fa0", color_to: "#22d0c8"}
    - {use: _fruit_cart_wheel, at: [-0.1, 0.22, 0.27], copies: 2, step: [0, 0, -0.54]}
    - {shape: tube, points: [[0.31, 0, 0.2], [0.31, 0.33, 0.24], [0.52, 0.43, 0.2]], thickness: 0.06, sides: 6, copies: 2, step: [0, 0, -0.42], color: "#975020"}  # legs and handles
    - {shape: cylinder, size: [0.05, 0.62, 0.05], at: [0.35, 0.72, -0.19], mirror: true, sides: 6, color: "#975020"}
    - {shape: box, size: [0.12, 0.08, 0.36], round: 0.04, turn: [22, 0, 0], at: [-0.36, 1.03, -0.11], copies: 4, step: [0.24, 0, 0], color: "#f5303f"}  # awning
    - {shape: box, size: [0.12, 0.08, 0.36], round: 0.04, turn: [22, 0, 0], at: [-0.24, 1.03, -0.11], copies: 3, step: [0.24, 0, 0], color: "#ffffff", glow: 0.2}
    - {use: _watermelon_whole, size: [0.3, 0.36, 0.3], turn: [0, 0, 70], at: [-0.19, 0.57, -0.04]}
    - {use: _nature_pineapple, size: 0.62, at: [0.2, 0.58, -0.03]}
    - {size: 0.17, at: [-0.27, 0.48, 0.16], copies: 2, step: [0.35, 0, 0], sides: 10, color: "#ff6f0a", color_to: "#ffa31f", gloss: 0.5}
    - {size: 0.17, at: [-0.095, 0.48, 0.16], copies: 2, step: [0.36, 0, 0], sides: 10, color: "#d9142e", color_to: "#ff4a3d", gloss: 0.7}
    - {size: 0.17, at: [0.02, 0.59, 0.05], sides: 10, color: "#9a3fe0", gloss: 0.7}
  fruit_cart:
    - {use: _fruit_cart, turn: [0, -16, 0], at: [-0.07, 0, 0.02]}

  # Pottery
  clay_lump:
    - {shape: lathe, points: [[0.21, 0], [0.21, 0.05], [0.08, 0.09], [0.08, 0.22]], color: "#0a6f88", color_to: "#14b0c0", gloss: 0.5}  # potter's wheel
    - {shape: cylinder, size: [0.62, 0.06, 0.62], at: [0, 0.25, 0], sides: 20, color: "#3f5f85", color_to: "#8fb0d0", gloss: 0.5}
    - {shape: ring, size: [0.54, 0.4, 0.54], thickness: 0.04, at: [0, 0.28, 0], sides: 20, color: "#3f5f85"}
    - {shape: lathe, curved: true, points: [[0.22, 0.26], [0.2, 0.35], [0.185, 0.46], [0.12, 0.55], [0.06, 0.53], [0, 0.46]], turn: [0, 0, 4], at: [0.02, 0, 0], color: "#c2461c", color_to: "#f08450", gloss: 0.35}
    - {size: [0.13, 0.03, 0.13], at: [-0.018, 0.525, 0], color: "#8f2c10"}  # thumb hole
    - {size: [0.2, 0.2, 0.2], at: [0.11, 0.34, 0.06], copies: 3, spin: [0, -115, 0], step: [0, 0.03, 0], sides: 10, color: "#c2461c", color_to: "#e06c3a", gloss: 0.35}
    - {size: [0.17, 0.05, 0.13], at: [0.22, 0.02, 0.22], sides: 8, color: "#d45a2c"}  # splashes
    - {size: [0.1, 0.04, 0.09], at: [-0.23, 0.02, 0.2], sides: 8, color: "#d45a2c"}
  clay_bowl:
    - {shape: lathe, curved: true, points: [[0.18, 0], [0.19, 0.04], [0.31, 0.15], [0.37, 0.34], [0.33, 0.34], [0.25, 0.18], [0, 0.11]], sides: 24, color: "#b03c16", color_to: "#f0783a", gloss: 0.3}
    - {shape: lathe, curved: true, points: [[0, 0.115], [0.22, 0.16], [0.33, 0.33], [0.315, 0.33], [0.22, 0.19], [0, 0.14]], sides: 24, color: "#08788f", color_to: "#25d5cc", gloss: 0.7}  # glaze
    - {shape: ring, size: 0.77, thickness: 0.09, at: [0, 0.34, 0], sides: 24, color: "#f5803f", gloss: 0.3}
    - {size: [0.075, 0.075, 0.03], turn: [20, 0, 0], at: [0, 0.22, 0.34], copies: 14, spin: [0, 25.71, 0], sides: 8, color: "#fff0cc", glow: 0.4}
  clay_jug:
    - {shape: lathe, curved: true, points: [[0.17, 0], [0.28, 0.13], [0.3, 0.3], [0.22, 0.47], [0.14, 0.58], [0.18, 0.74]], sides: 20, color: "#b83e14", color_to: "#fa8a42", gloss: 0.35}
    - {shape: ring, size: 0.41, thickness: 0.15, at: [0, 0.74, 0], sides: 20, color: "#fa8a42"}
    - {size: [0.31, 0.03, 0.31], at: [0, 0.745, 0], color: "#4f1c0c"}
    - {shape: tube, points: [[-0.1, 0.62, 0], [-0.2, 0.72, 0], [-0.3, 0.78, 0]], thickness: [0.17, 0.15, 0.05], sides: 8, color: "#ee7838", color_to: "#fa8a42"}  # spout
    - {shape: tube, curved: true, points: [[0.14, 0.64, 0], [0.32, 0.68, 0], [0.42, 0.53, 0], [0.38, 0.36, 0], [0.27, 0.27, 0]], thickness: 0.085, sides: 8, color: "#c94e1e", color_to: "#fa8a42"}
    - {shape: lathe, points: [[0.305, 0.22], [0.307, 0.3], [0.285, 0.37]], sides: 20, color: "#ffe9bd", glow: 0.2}
    - {shape: cone, size: [0.13, 0.13, 0.04], at: [0, 0.29, 0.305], copies: 12, spin: [0, 30, 0], sides: 4, color: "#0a9aa8"}
  painted_vase:
    - {shape: lathe, curved: true, points: [[0.19, 0], [0.17, 0.08], [0.28, 0.28], [0.33, 0.48], [0.25, 0.66], [0.12, 0.77], [0.12, 0.87], [0.2, 0.98]], sides: 20, color: "#1230b0", color_to: "#3a86ff", gloss: 0.8}
    - {shape: lathe, curved: true, points: [[0.292, 0.29], [0.329, 0.39], [0.339, 0.48], [0.312, 0.58]], sides: 20, color: "#ffffff", gloss: 0.7, glow: 0.25}
    - {use: _nature_pink, size: 0.24, turn: [5, 0, 0], at: [0, 0.44, 0.335], copies: 7, spin: [0, 51.43, 0]}
    - {shape: ring, size: 0.65, thickness: 0.06, at: [0, 0.59, 0], sides: 20, color: "#ffc61f", gloss: 0.7}
    - {shape: ring, size: 0.43, thickness: 0.13, at: [0, 0.03, 0], copies: 2, step: [0, 0.95, 0], sides: 20, color: "#ffc61f", gloss: 0.7}
    - {size: [0.33, 0.03, 0.33], at: [0, 0.985, 0], color: "#101c5c"}
  great_urn:
    - {shape: box, size: [0.56, 0.1, 0.56], round: 0.03, at: [0, 0.05, 0], color: "#5c1030", color_to: "#8f1c40", gloss: 0.5}
    - {shape: lathe, curved: true, points: [[0.23, 0.1], [0.12, 0.17], [0.17, 0.27]], color: "#e8920c", color_to: "#ffd52e", gloss: 0.7}
    - {shape: lathe, curved: true, points: [[0.13, 0.23], [0.31, 0.38], [0.37, 0.6], [0.3, 0.76], [0.2, 0.83], [0.25, 0.93]], sides: 20, color: "#8f0c2c", color_to: "#f5303f", gloss: 0.7}
    - {shape: lathe, points: [[0.352, 0.46], [0.379, 0.57], [0.365, 0.67]], sides: 20, color: "#f5a70f", color_to: "#ffe34d", gloss: 0.7}
    - {use: _goods_gem, size: 0.12, at: [0, 0.57, 0.375], copies: 10, spin: [0, 36, 0], color: "#10c0c0"}
    - {use: _goods_gem, size: 0.2, at: [0, 0.57, 0.39], color: "#19e0d0"}
    - {shape: tube, curved: true, points: [[0.22, 0.84, 0], [0.33, 0.98, 0], [0.46, 0.92, 0], [0.45, 0.74, 0], [0.35, 0.6, 0]], thickness: 0.075, sides: 8, mirror: true, color: "#f5a70f", color_to: "#ffe34d", gloss: 0.7}
    - {shape: ring, size: 0.55, thickness: 0.12, at: [0, 0.93, 0], sides: 20, color: "#ffc61f", gloss: 0.7}
    - {size: [0.44, 0.26, 0.44], at: [0, 0.94, 0], color: "#8f0c2c", color_to: "#f5303f", gloss: 0.7}  # lid
    - {size: 0.13, at: [0, 1.11, 0], color: "#ffd52e", gloss: 0.8}

  # Mushrooms
  _mushroom_stalk:  # One unit tall.
    - {shape: lathe, curved: true, points: [[0.2, 0], [0.27, 0.15], [0.21, 0.55], [0.17, 1]], color: "#ecd2a8", color_to: "#fffaf0", glow: 0.3}
  _mushroom_cap:  # One unit wide.
    - {shape: lathe, curved: true, points: [[0.3, -0.03], [0.49, 0.03], [0.46, 0.2], [0.28, 0.4], [0, 0.47]], sides: 20, color: "#c90c24", color_to: "#ff4238", gloss: 0.6}
  _mushroom_spots:
    - {size: [0.17, 0.05, 0.15], turn: [62, 0, 0], at: [0, 0.2, 0.452], copies: 7, spin: [0, 51.43, 0], sides: 10, color: "#ffffff", glow: 0.4}
    - {size: [0.17, 0.05, 0.16], turn: [27, 35, 0], at: [0.138, 0.415, 0.197], copies: 4, spin: [0, 90, 0], sides: 10, color: "#ffffff", glow: 0.4}
  _mushroom_moss:
    - {size: [0.8, 0.14, 0.7], at: [0, 0.04, 0], color: "#1c8f34", color_to: "#5cc83a"}
    - {size: [0.24, 0.14, 0.22], at: [0.1, 0.05, 0.3], copies: 7, spin: [0, 51, 0], sides: 8, color: "#1c8f34", color_to: "#6fd63c"}
  button_mushroom:
    - {use: _mushroom_moss, size: 0.62}
    - {use: _mushroom_stalk, size: [0.52, 0.36, 0.52]}
    - {shape: lathe, curved: true, points: [[0.15, -0.02], [0.28, 0.03], [0.26, 0.16], [0.15, 0.25], [0, 0.28]], sides: 18, turn: [-16, 0, -8], at: [0, 0.33, 0], color: "#84401a", color_to: "#d08848", gloss: 0.5}
  toadstool:
    - {use: _mushroom_moss, size: 0.7}
    - {use: _mushroom_stalk, size: [0.55, 0.52, 0.55]}
    - {shape: cylinder, size: [0.33, 0.08, 0.33], taper: 0.6, at: [0, 0.3, 0], color: "#ffffff", glow: 0.3}  # skirt
    - {use: _mushroom_cap, size: 0.74, turn: [-16, 0, 8], at: [0, 0.48, 0]}
    - {use: _mushroom_spots, size: 0.74, turn: [-16, 0, 8], at: [0, 0.48, 0]}
  _mushroom_orange:
    - {use: _mushroom_stalk, size: [0.32, 0.62, 0.32]}
    - {use: _mushroom_cap, size: [0.48, 0.56, 0.48], turn: [-10, 0, 0], at: [0, 0.58, 0], color: "#ff8410"}
    - {use: _mushroom_spots, size: [0.48, 0.56, 0.48], turn: [-10, 0, 0], at: [0, 0.58, 0], color: "#ffee80"}
  mushroom_cluster:
    - {use: _mushroom_moss, size: 0.9}
    - {use: _mushroom_orange, size: 1.12, turn: [-4, 0, -3], at: [0, 0, -0.1]}
    - {use: _mushroom_orange, size: 0.8, turn: [0, 0, 24], at: [-0.09, 0.02, 0.05]}
    - {use: _mushroom_orange, size: 0.72, turn: [0, 0, -26], at: [0.11, 0.02, 0.07]}
    - {use: _mushroom_orange, size: [0.55, 0.42, 0.55], turn: [5, 0, 0], at: [0, 0.04, 0.24]}
  _glowcap:
    - {shape: tube, curved: true, points: [[0, 0, 0], [0.04, 0.25, 0], [-0.02, 0.5, 0], [0, 0.72, 0]], thickness: [0.25, 0.15, 0.13], sides: 10, color: "#20c8d8", color_to: "#d8fff8", glow: 0.7}
    - {shape: lathe, curved: true, points: [[0.2, -0.02], [0.41, 0], [0.33, 0.13], [0.19, 0.33], [0, 0.43]], sides: 20, turn: [-12, 0, 0], at: [0, 0.66, 0], color: "#2460ff", color_to: "#9a2ff0", gloss: 0.6, glow: 0.5}
    - {use: _glowcap_lights, turn: [-12, 0, 0], at: [0, 0.66, 0]}
  _glowcap_lights:
    - {size: [0.15, 0.08, 0.1], at: [0, -0.01, 0.38], copies: 16, spin: [0, 22.5, 0], sides: 8, color: "#3dffe8", glow: 1}  # frill
    - {size: 0.1, at: [0, 0.14, 0.295], copies: 7, spin: [0, 51.43, 0], sides: 8, color: "#9dfff0", glow: 1}
    - {size: 0.08, at: [0.09, 0.3, 0.175], copies: 5, spin: [0, 72, 0], sides: 8, color: "#9dfff0", glow: 1}
  glowcap:
    - {use: _mushroom_moss, size: 0.95, color: "#283c8f"}
    - {use: _glowcap, at: [0, 0, -0.04]}
    - {use: _glowcap, size: 0.38, turn: [0, 0, 16], at: [-0.22, 0.05, 0.16]}
    - {use: _glowcap, size: 0.3, turn: [0, 0, -16], at: [0.24, 0.05, 0.18]}
    - {use: _goods_sparkle, size: 0.2, at: [0.34, 1, 0]}
  _mushroom_window:
    - {shape: ring, size: 0.19, thickness: 0.2, turn: [90, 0, 0], color: "#85451b"}
    - {size: [0.15, 0.15, 0.04], color: "#ffd83d", glow: 1}
    - {shape: box, size: [0.02, 0.16, 0.05], copies: 2, spin: [0, 0, 90], color: "#85451b"}
  mushroom_house:
    - {use: _mushroom_moss, size: 1.15}
    - {shape: lathe, curved: true, points: [[0.3, 0.04], [0.34, 0.22], [0.29, 0.5], [0.23, 0.76]], sides: 18, color: "#f5d8a8", color_to: "#fffaf0", glow: 0.3}
    - {use: _mushroom_cap, size: [1, 0.92, 0.92], turn: [-15, 0, 0], at: [0, 0.7, -0.02], color: "#f0286e"}
    - {use: _mushroom_spots, size: [1, 0.92, 0.92], turn: [-15, 0, 0], at: [0, 0.7, -0.02]}
    - {shape: slab, points: [[-0.11, 0], [0.11, 0], [0.11, 0.22], [0.07, 0.3], [0, 0.33], [-0.07, 0.3], [-0.11, 0.22]], thickness: 0.12, at: [0, 0.09, 0.29], color: "#0a7fa8", color_to: "#1cbcd0"}  # door
    - {size: 0.05, at: [0.06, 0.23, 0.37], sides: 8, color: "#ffd22e", gloss: 0.7}
    - {use: _mushroom_window, turn: [-8, 43, 0], at: [0.215, 0.42, 0.23], mirror: true}
    - {shape: cylinder, size: [0.3, 0.06, 0.16], at: [0, 0.09, 0.4], color: "#98a0b8"}  # step
    - {shape: lathe, points: [[0.06, 0], [0.06, 0.2], [0.09, 0.2], [0.09, 0.26], [0.05, 0.26], [0.05, 0.2]], turn: [0, 0, -12], at: [0.28, 0.92, -0.08], sides: 10, color: "#5f6a8a", color_to: "#98a0b8"}  # chimney

  # Reeds
  _reed_cattail:  # One unit tall.
    - {shape: tube, points: [[0, 0, 0], [0, 0.7, 0], [0, 1, 0]], thickness: [0.07, 0.06, 0.03], sides: 6, color: "#2f9a2c", color_to: "#a8d426"}
    - {shape: box, size: [0.17, 0.38, 0.17], round: 0.085, at: [0, 0.7, 0], color: "#63300f", color_to: "#a85a21", gloss: 0.3}
  reed:
    - {size: [0.56, 0.06, 0.44], at: [0, 0.02, 0], color: "#128fd8", color_to: "#3cc4f5", gloss: 0.7}
    - {use: _reed_cattail, size: [1, 0.82, 1], turn: [0, 0, -6]}
    - {shape: tube, curved: true, points: [[-0.02, 0, 0.02], [-0.12, 0.3, 0.02], [-0.3, 0.52, 0]], thickness: [0.07, 0.12, 0.01], sides: 6, color: "#169a3e", color_to: "#7fdc3c"}
    - {shape: tube, curved: true, points: [[0.02, 0, 0.04], [0.14, 0.26, 0.04], [0.33, 0.38, 0.04]], thickness: [0.07, 0.12, 0.01], sides: 6, color: "#169a3e", color_to: "#7fdc3c"}
  reed_bundle:
    - {shape: tube, points: [[0.05, 0, 0.19], [0, 0.3, 0.09], [-0.06, 0.62, 0.19]], thickness: 0.075, copies: 12, spin: [0, 30, 0], sides: 6, color: "#3c9a24", color_to: "#c0dc3c"}
    - {use: _reed_cattail, size: [0.8, 0.9, 0.8], turn: [0, 0, 26], at: [0.09, 0.1, -0.02], mirror: true}
    - {use: _reed_cattail, size: [0.8, 0.9, 0.8], turn: [0, 0, 9], at: [0.02, 0.14, -0.04], mirror: true}
    - {shape: ring, size: 0.34, thickness: 0.2, at: [0, 0.27, 0], copies: 2, step: [0, 0.06, 0], color: "#ee3535"}
  _woven_mat_row:
    - {shape: box, size: [0.15, 0.06, 0.115], round: 0.028, at: [-0.26, 0.04, 0], copies: 3, step: [0.26, 0, 0], color: "#d98b1e", color_to: "#ffd04d"}
    - {shape: box, size: [0.11, 0.06, 0.15], round: 0.028, at: [-0.13, 0.04, 0], copies: 2, step: [0.26, 0, 0], color: "#1c7f2c", color_to: "#58b830"}
    - {shape: box, size: [0.15, 0.06, 0.115], round: 0.028, at: [-0.13, 0.04, 0.13], copies: 2, step: [0.26, 0, 0], color: "#d98b1e", color_to: "#ffd04d"}
    - {shape: box, size: [0.11, 0.06, 0.15], round: 0.028, at: [-0.26, 0.04, 0.13], copies: 3, step: [0.26, 0, 0], color: "#1c7f2c", color_to: "#58b830"}
  _woven_mat:
    - {shape: box, size: [0.7, 0.04, 0.66], at: [0, 0.02, 0], color: "#6e3812"}
    - {use: _woven_mat_row, at: [0, 0, -0.13], copies: 2, step: [0, 0, 0.26]}
    - {shape: box, size: [0.06, 0.08, 0.66], round: 0.03, at: [0.35, 0.04, 0], mirror: true, color: "#b8601c"}
    - {shape: box, size: [0.045, 0.035, 0.14], at: [-0.32, 0.03, 0.38], copies: 9, step: [0.08, 0, 0], color: "#c97a1c"}  # fringe
    - {shape: cylinder, size: [0.25, 0.12, 0.25], turn: [0, 0, 90], at: [-0.26, 0.14, -0.27], copies: 3, step: [0.26, 0, 0], color: "#1c7f2c", color_to: "#58b830"}  # rolled end
    - {shape: cylinder, size: [0.235, 0.76, 0.235], turn: [0, 0, 90], at: [0, 0.14, -0.27], color: "#e8a028", color_to: "#ffd04d"}
    - {shape: ring, size: 0.16, thickness: 0.2, turn: [0, 0, 90], at: [0.38, 0.14, -0.27], mirror: true, color: "#85451b"}
  woven_mat:
    - {use: _woven_mat, size: 0.96, turn: [16, -22, 0], at: [0, 0.12, 0]}
  _straw_hat:
    - {shape: lathe, points: [[0.47, 0], [0.47, 0.025], [0.24, 0.06]], sides: 24, color: "#f0ac24", color_to: "#ffd04d"}
    - {shape: ring, size: 0.98, thickness: 0.055, at: [0, 0.02, 0], sides: 24, color: "#c4761a"}
    - {shape: ring, size: [0.82, 0.5, 0.82], thickness: 0.03, at: [0, 0.04, 0], sides: 24, color: "#d18a1c"}
    - {shape: ring, size: [0.68, 0.5, 0.68], thickness: 0.035, at: [0, 0.05, 0], sides: 24, color: "#d18a1c"}
    - {shape: lathe, curved: true, points: [[0.26, 0.04], [0.24, 0.25], [0.16, 0.36], [0, 0.39]], sides: 20, color: "#e89c1c", color_to: "#ffdc5c"}
    - {shape: ring, size: 0.49, thickness: 0.04, at: [0, 0.26, 0], sides: 20, color: "#d18a1c"}
    - {shape: ring, size: 0.35, thickness: 0.05, at: [0, 0.355, 0], sides: 20, color: "#d18a1c"}
    - {shape: lathe, points: [[0.275, 0.05], [0.265, 0.18]], sides: 20, color: "#e8243c", gloss: 0.3}  # band
    - {use: _nature_leaf, size: 0.24, turn: [-30, 20, -70], at: [0.19, 0.14, 0.22]}
    - {use: _nature_white, size: 0.25, turn: [-30, 25, 0], at: [0.16, 0.17, 0.26]}
  straw_hat:
    - {use: _straw_hat, size: [1, 1.15, 1], turn: [8, 0, 10], at: [0, 0.13, 0]}
  _peacock_chair_back:
    - {size: [0.84, 0.84, 0.04], sides: 24, color: "#8f4816"}
    - {shape: ring, size: 0.92, thickness: 0.08, turn: [90, 0, 0], sides: 24, color: "#cf7f28", color_to: "#f5b84d"}
    - {shape: box, size: [0.045, 0.84, 0.06], copies: 10, spin: [0, 0, 18], color: "#ffc85c"}  # canes
    - {shape: ring, size: 0.5, thickness: 0.09, turn: [90, 0, 0], at: [0, 0, 0.03], sides: 20, color: "#d98b2e"}
    - {size: [0.14, 0.17, 0.06], turn: [0, 0, 90], at: [-0.335, 0, 0.03], copies: 7, spin: [0, 0, -30], sides: 10, color: "#10c4a0", gloss: 0.5}  # peacock eyes
    - {size: [0.075, 0.09, 0.05], turn: [0, 0, 90], at: [-0.335, 0, 0.055], copies: 7, spin: [0, 0, -30], sides: 8, color: "#1a3cc9", gloss: 0.6}
  _peacock_chair:
    - {use: _peacock_chair_back, size: [1.04, 0.96, 1], turn: [-8, 0, 0], at: [0, 0.72, -0.2]}
    - {shape: cylinder, size: [0.3, 0.32, 0.3], at: [0, 0.16, 0.08], color: "#6e3812"}
    - {shape: tube, points: [[0.12, 0.02, 0.24], [0, 0.16, 0.18], [-0.12, 0.33, 0.24]], thickness: 0.045, copies: 12, spin: [0, 30, 0], sides: 6, color: "#cf7f28", color_to: "#ffc85c"}  # hourglass base
    - {shape: ring, size: 0.62, thickness: 0.11, at: [0, 0.035, 0.02], copies: 2, step: [0, 0.31, 0.03], sides: 18, color: "#b8661f"}
    - {size: [0.54, 0.17, 0.52], at: [0, 0.39, 0.07], color: "#c9166a", color_to: "#ff4f9a", gloss: 0.3}  # cushion
    - {shape: tube, curved: true, points: [[0.38, 0.56, -0.17], [0.34, 0.56, 0.1], [0.3, 0.5, 0.22], [0.25, 0.34, 0.2]], thickness: 0.085, sides: 8, mirror: true, color: "#a8561c", color_to: "#e09a38"}  # arms
  peacock_chair:
    - {use: _peacock_chair, turn: [0, -14, 0], at: [-0.02, 0, 0.05]}

  # Lights
  _candle_flame:  # One unit tall.
    - {shape: lathe, curved: true, points: [[0, 0], [0.24, 0.12], [0.28, 0.34], [0.14, 0.68], [0, 1]], sides: 10, color: "#ff8a14", color_to: "#ff4a10", glow: 0.9}
    - {shape: lathe, curved: true, points: [[0, 0], [0.15, 0.12], [0.14, 0.28], [0, 0.56]], at: [0, 0.16, 0.2], sides: 8, color: "#fff6a0", color_to: "#ffd230", glow: 1}
  candle:
    - {shape: lathe, points: [[0.18, 0], [0.28, 0.08], [0.25, 0.09], [0.16, 0.05]], sides: 20, color: "#1466c9", color_to: "#3aa0f5", gloss: 0.6}
    - {shape: ring, size: 0.19, thickness: 0.26, turn: [90, 0, 0], at: [0.28, 0.14, 0], color: "#2a8cf0", gloss: 0.6}
    - {shape: cylinder, size: [0.25, 0.38, 0.25], at: [0, 0.24, 0], color: "#8a3ce0", color_to: "#d08cff", glow: 0.25}
    - {shape: ring, size: 0.28, thickness: 0.25, at: [0, 0.42, 0], color: "#ffffff", glow: 0.4}
    - {size: [0.07, 0.18, 0.07], at: [-0.05, 0.35, 0.11], copies: 4, spin: [0, 70, 0], step: [0, 0.015, 0], sides: 8, color: "#ffffff", glow: 0.4}  # drips
    - {shape: cylinder, size: [0.025, 0.08, 0.025], at: [0, 0.46, 0], sides: 6, color: "#3a200c"}
    - {use: _candle_flame, size: 0.33, at: [0, 0.48, 0]}
  _firefly_jar_fly:
    - {size: [0.13, 0.14, 0.08], sides: 10, color: "#f0ff3d", glow: 1}
    - {size: 0.065, at: [0, 0.075, 0.02], sides: 8, color: "#e8651f"}
    - {size: [0.1, 0.05, 0.03], turn: [0, 0, 20], at: [0.07, 0.06, 0.02], mirror: true, sides: 8, color: "#ffffff", glow: 0.8}
  firefly_jar:
    - {shape: lathe, points: [[0.23, 0], [0.29, 0.06], [0.29, 0.5], [0.26, 0.57], [0.2, 0.61], [0.2, 0.68]], sides: 20, color: "#14b89a", color_to: "#0c4f8a", gloss: 0.9, glow: 0.3}
    - {shape: ring, size: 0.59, thickness: 0.08, at: [0, 0.04, 0], sides: 20, color: "#8ff0e8", gloss: 0.8}
    - {shape: cylinder, size: [0.47, 0.09, 0.47], at: [0, 0.69, 0], sides: 20, color: "#b8661f", color_to: "#f0ac3c", gloss: 0.6}
    - {size: [0.04, 0.01, 0.04], at: [0, 0.737, 0.11], copies: 5, spin: [0, 72, 0], sides: 6, color: "#4f2a14"}  # air holes
    - {shape: tube, points: [[-0.23, 0.24, 0.18], [-0.23, 0.49, 0.18]], thickness: 0.035, sides: 6, color: "#d8fff8", glow: 0.7}  # glint
    - {use: _firefly_jar_fly, turn: [0, -10, 25], at: [-0.07, 0.41, 0.29]}
    - {use: _firefly_jar_fly, size: 0.9, turn: [0, 35, -25], at: [0.17, 0.32, 0.24]}
    - {use: _firefly_jar_fly, size: 0.9, turn: [0, -5, -10], at: [-0.04, 0.17, 0.29]}
    - {size: 0.05, at: [0.13, 0.13, 0.26], copies: 2, step: [0, 0.36, 0], sides: 6, color: "#f0ff3d", glow: 1}
  paper_lantern:
    - {size: [0.72, 0.6, 0.72], at: [0, 0.58, 0], sides: 20, color: "#ff7a1c", color_to: "#f01830", glow: 0.6}
    - {shape: tube, curved: true, points: [[0, 0.3, 0.13], [0, 0.39, 0.28], [0, 0.58, 0.36], [0, 0.77, 0.28], [0, 0.86, 0.13]], thickness: 0.022, copies: 12, spin: [0, 30, 0], sides: 5, color: "#ffc83d", glow: 0.5}  # ribs
    - {shape: cylinder, size: [0.3, 0.09, 0.3], at: [0, 0.28, 0], copies: 2, step: [0, 0.6, 0], color: "#e8920c", color_to: "#ffd52e", gloss: 0.6}
    - {shape: ring, size: 0.19, thickness: 0.2, turn: [90, 0, 0], at: [0, 0.99, 0], color: "#8f0c2c"}
    - {size: 0.09, at: [0, 0.24, 0.14], sides: 8, color: "#ffd52e", gloss: 0.6}
    - {shape: cylinder, size: [0.15, 0.2, 0.15], taper: 0.4, at: [0, 0.1, 0.14], sides: 8, smooth: false, color: "#e01830", glow: 0.3}  # tassel
  storm_lamp:
    - {shape: lathe, points: [[0.3, 0], [0.3, 0.04], [0.27, 0.05], [0.27, 0.16], [0.15, 0.23], [0.16, 0.28]], sides: 20, color: "#0c6f48", color_to: "#22bf70", gloss: 0.7}
    - {shape: lathe, curved: true, points: [[0.14, 0.27], [0.22, 0.4], [0.21, 0.56], [0.13, 0.72]], sides: 18, color: "#fff8c0", color_to: "#ffd83d", gloss: 0.8, glow: 0.9}
    - {use: _candle_flame, size: [0.32, 0.28, 0.1], at: [0, 0.36, 0.225]}
    - {shape: lathe, points: [[0.2, 0.71], [0.2, 0.74], [0.11, 0.8], [0.11, 0.88], [0.15, 0.89], [0, 0.95]], sides: 18, color: "#0c6f48", color_to: "#2fd07c", gloss: 0.7}
    - {shape: tube, curved: true, points: [[0.24, 0.12, 0], [0.34, 0.26, 0], [0.34, 0.5, 0], [0.3, 0.76, 0], [0.1, 0.83, 0]], thickness: 0.08, sides: 8, mirror: true, color: "#0c6f48", color_to: "#22bf70", gloss: 0.7}
    - {shape: tube, curved: true, points: [[-0.31, 0.74, 0], [-0.25, 1.02, 0], [0, 1.14, 0], [0.25, 1.02, 0], [0.31, 0.74, 0]], thickness: 0.045, sides: 6, color: "#5f6a8a", gloss: 0.6}  # handle
    - {shape: ring, size: 0.38, thickness: 0.13, at: [0, 0.28, 0], color: "#ffbf1a", gloss: 0.7}
    - {size: [0.1, 0.1, 0.06], at: [0, 0.12, 0.28], sides: 8, color: "#ffbf1a", gloss: 0.7}  # wick knob
  _chandelier_drop:
    - {shape: lathe, points: [[0, -1], [0.32, -0.65], [0, 0]], sides: 6, smooth: false, color: "#14a0f5", color_to: "#a8f0ff", gloss: 0.9, glow: 0.35}
  _chandelier_arm:
    - {shape: tube, curved: true, points: [[0, 0.46, 0], [0, 0.35, 0.17], [0, 0.37, 0.36], [0, 0.5, 0.42]], thickness: 0.06, sides: 8, color: "#d97a00", color_to: "#ffc61f", gloss: 0.7}
    - {shape: cylinder, size: [0.08, 0.06, 0.08], taper: 2.1, at: [0, 0.52, 0.42], sides: 10, color: "#f5a70f", gloss: 0.7}
    - {shape: cylinder, size: [0.08, 0.16, 0.08], at: [0, 0.62, 0.42], sides: 8, color: "#ffffff", glow: 0.5}
    - {use: _candle_flame, size: 0.18, at: [0, 0.7, 0.42]}
    - {use: _chandelier_drop, size: 0.2, at: [0, 0.36, 0.38]}
  chandelier:
    - {shape: lathe, curved: true, points: [[0, 0.28], [0.13, 0.42], [0.05, 0.55], [0.09, 0.7], [0.04, 0.82], [0.04, 0.94], [0.14, 0.98], [0, 1.05]], color: "#d97a00", color_to: "#ffd52e", gloss: 0.8}
    - {use: _chandelier_arm, turn: [0, 30, 0], copies: 6, spin: [0, 60, 0]}
    - {shape: ring, size: 0.17, thickness: 0.26, turn: [90, 0, 0], at: [0, 1.1, 0], color: "#f5a70f", gloss: 0.7}
    - {use: _chandelier_drop, size: 0.3, at: [0, 0.3, 0]}
    - {use: _chandelier_drop, size: 0.14, at: [0, 0.97, 0.13], copies: 5, spin: [0, 72, 0]}

  # Ice
  ice_cube:
    - {size: [0.68, 0.04, 0.58], at: [0, 0.015, 0.02], color: "#1470e0", gloss: 0.8}  # meltwater
    - {shape: box, size: 0.43, round: 0.06, turn: [0, 38, 0], at: [0, 0.235, 0], color: "#1088f0", color_to: "#7fe4ff", gloss: 0.9, glow: 0.25}
    - {shape: box, size: [0.04, 0.22, 0.02], turn: [0, 38, -30], at: [0.1, 0.27, 0.197], copies: 2, step: [0.065, -0.04, -0.05], color: "#e8fbff", glow: 0.7}  # glints
    - {use: _goods_sparkle, size: 0.22, at: [-0.16, 0.48, 0.14]}
  _icicle_spike:  # Hangs one unit from the origin.
    - {shape: lathe, points: [[0, -1], [0.07, -0.62], [0.13, -0.3], [0.16, 0]], sides: 6, smooth: false, color: "#0c58e0", color_to: "#4fd4ff", gloss: 0.9, glow: 0.3}
  icicle:
    - {use: _icicle_spike, size: [0.85, 0.72, 0.8], turn: [-15, 0, 0], at: [0, 0.7, 0]}
    - {use: _icicle_spike, size: [0.7, 0.52, 0.7], turn: [-15, 0, 0], at: [-0.21, 0.7, 0]}
    - {use: _icicle_spike, size: [0.7, 0.42, 0.7], turn: [-15, 0, 0], at: [0.22, 0.7, 0]}
    - {shape: box, size: [0.72, 0.11, 0.24], round: 0.05, at: [0, 0.69, 0], color: "#1470e0", color_to: "#38b8ff", gloss: 0.7}
    - {size: [0.27, 0.15, 0.25], at: [-0.24, 0.76, 0], copies: 4, step: [0.16, 0, 0], sides: 10, color: "#a8dcff", color_to: "#ffffff", glow: 0.25}  # snow
  _snowball_pile_ball:
    - {size: 0.29, color: "#0c70f5", color_to: "#dcf6ff", glow: 0.4}
  snowball_pile:
    - {shape: cylinder, size: [0.92, 0.07, 0.84], taper: 0.94, at: [0, 0.035, 0], sides: 9, smooth: false, color: "#0c48c0", color_to: "#1a7cf0", gloss: 0.7}
    - {use: _snowball_pile_ball, at: [-0.28, 0.2, 0.14], copies: 3, step: [0.28, 0, 0]}
    - {use: _snowball_pile_ball, at: [-0.14, 0.2, -0.12], mirror: true}
    - {use: _snowball_pile_ball, at: [-0.14, 0.43, 0.06], mirror: true}
    - {use: _snowball_pile_ball, at: [0, 0.42, -0.17]}
    - {use: _snowball_pile_ball, at: [0, 0.66, 0]}
    - {use: _goods_sparkle, size: 0.2, at: [0.25, 0.7, 0.1]}
  _igloo:
    - {shape: cylinder, size: [0.98, 0.05, 0.98], at: [0, 0.025, 0], sides: 20, color: "#1a7cf0"}
    - {shape: lathe, curved: true, points: [[0.41, 0.04], [0.38, 0.26], [0.26, 0.48], [0, 0.6]], at: [0, 0, -0.04], color: "#0c50c9"}
    - {use: _igloo_blocks, at: [0, 0, -0.04]}
    - {use: _igloo_porch, at: [0, 0.17, 0.37]}
  _igloo_blocks:
    - {shape: box, size: [0.215, 0.16, 0.09], round: 0.03, turn: [-5, 0, 0], at: [0, 0.13, 0.385], copies: 12, spin: [0, 30, 0], color: "#2fa5fa", color_to: "#7fd8ff", gloss: 0.5, glow: 0.15}
    - {shape: box, size: [0.205, 0.16, 0.09], round: 0.03, turn: [-22, 15, 0], at: [0.09, 0.3, 0.335], copies: 11, spin: [0, 32.73, 0], color: "#58bfff", color_to: "#a8e8ff", gloss: 0.5, glow: 0.15}
    - {shape: box, size: [0.2, 0.16, 0.09], round: 0.03, turn: [-44, 0, 0], at: [0, 0.455, 0.255], copies: 8, spin: [0, 45, 0], color: "#7fd4ff", color_to: "#d8f5ff", gloss: 0.5, glow: 0.15}
    - {size: [0.38, 0.16, 0.38], at: [0, 0.56, 0], color: "#a8e4ff", color_to: "#ffffff", glow: 0.2}
  _igloo_porch:
    - {shape: box, size: [0.135, 0.085, 0.26], round: 0.025, turn: [0, 0, 72], at: [-0.162, 0.053, 0], copies: 5, spin: [0, 0, -36], color: "#d8f5ff", gloss: 0.5, glow: 0.2}
    - {shape: box, size: [0.085, 0.12, 0.26], round: 0.025, at: [0.175, -0.07, 0], mirror: true, color: "#a8e4ff", glow: 0.2}
    - {shape: box, size: [0.3, 0.3, 0.22], round: 0.1, color: "#0a1c66"}
  igloo:
    - {use: _igloo, size: [0.95, 1.12, 0.94], turn: [0, -20, 0]}
    - {shape: cylinder, size: [0.03, 0.32, 0.03], at: [0, 0.84, -0.04], sides: 6, color: "#1240a8"}
    - {shape: slab, points: [[0, 0.84], [0.26, 0.92], [0, 1]], thickness: 0.02, at: [0, 0, -0.04], color: "#f5303f"}
  _ice_swan_wing:
    - {shape: lathe, points: [[0.04, 0], [0.09, 0.26], [0.075, 0.42], [0, 0.58]], sides: 6, smooth: false, turn: [0, 0, -8], copies: 4, spin: [0, 0, -19], step: [0, -0.02, 0.015], color: "#1080f0", color_to: "#b8f2ff", gloss: 0.9, glow: 0.25}
  ice_swan:
    - {shape: lathe, points: [[0.47, 0], [0.47, 0.07], [0.38, 0.15]], size: [1, 1, 0.8], sides: 8, smooth: false, color: "#0c3cb8", color_to: "#1a7cf0", gloss: 0.8}
    - {size: [0.72, 0.38, 0.44], at: [0, 0.31, 0], sides: 10, smooth: false, color: "#1080f0", color_to: "#7fe0ff", gloss: 0.9, glow: 0.25}
    - {shape: cone, size: [0.24, 0.32, 0.24], turn: [0, 0, -62], at: [0.33, 0.39, 0], sides: 6, smooth: false, color: "#2fa5fa", color_to: "#a8ecff", glow: 0.25}  # tail
    - {shape: tube, curved: true, points: [[-0.2, 0.3, 0.03], [-0.31, 0.48, 0.04], [-0.19, 0.74, 0.04], [-0.12, 0.95, 0.04], [-0.2, 1.06, 0.04], [-0.29, 1.01, 0.04]], thickness: [0.25, 0.14, 0.115, 0.13], sides: 10, color: "#1a94f5", color_to: "#7fe0ff", gloss: 0.9, glow: 0.25}
    - {size: [0.21, 0.17, 0.16], turn: [0, 0, 35], at: [-0.29, 1, 0.04], color: "#4fc8ff", color_to: "#8fe4ff", gloss: 0.9, glow: 0.25}
    - {shape: cone, size: [0.1, 0.18, 0.1], turn: [0, 0, 128], at: [-0.42, 0.905, 0.04], sides: 8, color: "#1240c0", gloss: 0.7}  # beak
    - {size: 0.05, at: [-0.31, 1.02, 0.11], sides: 8, color: "#0a1c66", gloss: 0.9}
    - {use: _ice_swan_wing, turn: [-14, 0, -6], at: [-0.05, 0.42, -0.1]}
    - {use: _ice_swan_wing, turn: [4, 0, -14], at: [-0.12, 0.33, 0.19]}
    - {use: _goods_sparkle, size: 0.22, at: [0.3, 1.02, 0]}

  # Wool
  _yarn_ball_winding:  # Five strands round a ball one unit wide.
    - {shape: ring, size: 1.06, thickness: 0.12, sides: 18, color: "#ff5c9e"}
    - {shape: ring, size: 1.03, thickness: 0.12, at: [0, -0.13, 0], copies: 2, step: [0, 0.26, 0], sides: 18, color: "#f53888"}
    - {shape: ring, size: 0.94, thickness: 0.13, at: [0, -0.255, 0], copies: 2, step: [0, 0.51, 0], sides: 18, color: "#ff5c9e"}
  yarn_ball:
    - {size: 0.46, at: [0, 0.26, 0], color: "#a8104f"}
    - {use: _yarn_ball_winding, size: 0.46, turn: [0, -35, 75], at: [0, 0.26, 0]}
    - {use: _yarn_ball_winding, size: [0.5, 0.42, 0.5], turn: [0, 0, -32], at: [0, 0.26, 0]}
    - {shape: tube, curved: true, points: [[0.1, 0.06, 0.1], [0.3, 0.03, 0.12], [0.29, 0.03, 0.28], [0.08, 0.03, 0.3], [-0.08, 0.03, 0.36]], thickness: 0.055, sides: 6, color: "#f53888"}
    - {shape: tube, points: [[0, 0.3, -0.05], [0.24, 0.63, -0.05]], thickness: 0.04, sides: 6, mirror: true, color: "#5f7fa8", gloss: 0.6}  # needles
    - {size: 0.08, at: [0.24, 0.63, -0.05], sides: 8, mirror: true, color: "#14b0c0", gloss: 0.6}
  _mitten:
    - {shape: slab, curved: true, points: [[-0.18, 0.12], [-0.23, 0.45], [-0.17, 0.68], [0, 0.76], [0.17, 0.68], [0.23, 0.45], [0.18, 0.12]], thickness: 0.02, round: 0.14, color: "#c90c24", color_to: "#ff4238"}
    - {size: [0.19, 0.38, 0.18], turn: [0, 0, 40], at: [-0.25, 0.36, 0], color: "#d4142a", color_to: "#ff4238"}  # thumb
    - {shape: box, size: [0.1, 0.18, 0.28], round: 0.05, at: [-0.17, 0.09, 0], copies: 5, step: [0.085, 0, 0], color: "#dce4f5", color_to: "#ffffff", glow: 0.25}  # cuff
    - {use: _mitten_flake, at: [0, 0.46, 0.135]}
  _mitten_flake:
    - {shape: box, size: [0.045, 0.26, 0.05], copies: 3, spin: [0, 0, 60], color: "#ffffff", glow: 0.4}
  mitten:
    - {use: _mitten, turn: [-35, 0, -16], at: [-0.04, 0.1, 0.18]}
  bobble_hat:
    - {shape: lathe, curved: true, points: [[0.33, 0.14], [0.32, 0.36], [0.22, 0.56], [0, 0.66]], sides: 20, color: "#5a22c0", color_to: "#a05cf5"}
    - {shape: box, size: [0.105, 0.2, 0.1], round: 0.05, at: [0, 0.1, 0.33], copies: 22, spin: [0, 16.36, 0], color: "#f59a0e", color_to: "#ffd83d"}  # ribbing
    - {size: [0.05, 0.13, 0.04], turn: [-10, 0, 35], at: [0.035, 0.35, 0.322], copies: 14, spin: [0, 25.71, 0], mirror: true, sides: 6, color: "#ffffff", glow: 0.3}  # zigzag
    - {shape: ring, size: [0.55, 0.8, 0.55], thickness: 0.09, at: [0, 0.505, 0], sides: 20, color: "#ffd83d"}
    - {size: 0.24, at: [0, 0.76, 0], color: "#ffc21f"}
    - {size: 0.11, at: [0, 0.72, 0.1], copies: 8, spin: [0, 45, 0], sides: 6, color: "#f5a70f", color_to: "#ffd83d"}
    - {size: 0.11, at: [0.03, 0.81, 0.085], copies: 6, spin: [0, 60, 0], sides: 6, color: "#ffc21f", color_to: "#ffe866"}
    - {size: 0.11, at: [0, 0.86, 0], sides: 6, color: "#ffe866"}
  _jumper:
    - {shape: box, size: [0.52, 0.68, 0.2], round: 0.09, at: [0, 0.42, 0], color: "#0a8548", color_to: "#24c468"}
    - {shape: tube, curved: true, points: [[0.14, 0.66, 0], [0.29, 0.62, 0], [0.37, 0.44, 0.02], [0.4, 0.24, 0.04]], thickness: [0.2, 0.2, 0.16], sides: 10, mirror: true, color: "#0a8548", color_to: "#24c468"}
    - {shape: box, size: [0.17, 0.1, 0.17], round: 0.04, turn: [0, 0, 8], at: [0.405, 0.21, 0.04], mirror: true, color: "#ee3535"}
    - {shape: box, size: [0.075, 0.12, 0.21], round: 0.035, at: [-0.21, 0.07, 0], copies: 7, step: [0.07, 0, 0], color: "#ee3535"}  # hem
    - {shape: ring, size: [0.32, 0.4, 0.26], thickness: 0.26, turn: [40, 0, 0], at: [0, 0.77, 0.03], color: "#ee3535"}  # collar
    - {size: [0.2, 0.05, 0.16], turn: [40, 0, 0], at: [0, 0.775, 0.04], color: "#06401f"}
    - {shape: box, size: [0.52, 0.2, 0.215], at: [0, 0.46, 0], color: "#fffaf0", glow: 0.2}
    - {shape: box, size: [0.1, 0.1, 0.03], turn: [0, 0, 45], at: [-0.16, 0.46, 0.105], copies: 3, step: [0.16, 0, 0], color: "#ee3535"}
    - {size: 0.05, at: [-0.18, 0.26, 0.095], copies: 4, step: [0.12, 0, 0], sides: 6, color: "#ffd83d"}
  jumper:
    - {use: _jumper, size: [1, 1.05, 1], turn: [-30, 0, 0], at: [0, 0.06, 0.2]}
  _patchwork_quilt_patch:
    - {shape: box, size: [0.2, 0.21, 0.085], round: 0.035, glow: 0.2}
  _patchwork_quilt_warm:  # One row of patches.
    - {use: _patchwork_quilt_patch, at: [-0.27, 0, 0], color: "#f5303f"}
    - {use: _patchwork_quilt_patch, at: [-0.09, 0, 0], color: "#fff2dc"}
    - {use: _patchwork_quilt_patch, at: [0.09, 0, 0], color: "#2a8cf0"}
    - {use: _patchwork_quilt_patch, at: [0.27, 0, 0], color: "#ffc21f"}
    - {use: _nature_pink, size: [0.14, 0.14, 0.06], at: [-0.09, 0, 0.045]}
    - {shape: box, size: [0.045, 0.014, 0.02], at: [0, -0.06, 0.04], copies: 3, step: [0, 0.06, 0], color: "#ffffff", glow: 0.4}  # stitches
  _patchwork_quilt_cool:
    - {use: _patchwork_quilt_patch, at: [-0.27, 0, 0], color: "#14c0b8"}
    - {use: _patchwork_quilt_patch, at: [-0.09, 0, 0], color: "#ff8a1f"}
    - {use: _patchwork_quilt_patch, at: [0.09, 0, 0], color: "#ff6fb0"}
    - {use: _patchwork_quilt_patch, at: [0.27, 0, 0], color: "#9a4ff0"}
    - {size: [0.04, 0.04, 0.02], at: [0.23, 0.04, 0.042], copies: 2, step: [0.08, -0.08, 0], mirror: true, sides: 6, color: "#ffffff", glow: 0.4}
  _patchwork_quilt:  # Draped over a rack.
    - {shape: box, size: [0.075, 0.92, 0.075], at: [0.43, 0.46, -0.2], mirror: true, color: "#7f4017", color_to: "#b8661f"}
    - {shape: box, size: [0.085, 0.07, 0.36], at: [0.43, 0.035, -0.18], mirror: true, color: "#7f4017"}
    - {size: 0.13, at: [0.43, 0.96, -0.2], mirror: true, sides: 10, color: "#b8661f", gloss: 0.5}
    - {shape: box, size: [0.86, 0.06, 0.06], at: [0, 0.79, -0.2], color: "#975020"}
    - {use: _patchwork_quilt_cool, turn: [20, 180, 0], at: [0, 0.72, -0.3]}
    - {use: _patchwork_quilt_warm, turn: [-75, 0, 180], at: [0, 0.84, -0.2]}
    - {use: _patchwork_quilt_cool, turn: [-25, 0, 0], at: [0, 0.72, -0.08]}
    - {use: _patchwork_quilt_warm, turn: [-10, 0, 0], at: [0, 0.535, -0.02]}
    - {use: _patchwork_quilt_cool, size: [1.02, 1, 1], turn: [-20, 0, 180], at: [0, 0.345, 0.03]}
    - {use: _patchwork_quilt_warm, size: [1.05, 1, 1], turn: [-48, 0, 180], at: [0, 0.185, 0.13]}
    - {use: _patchwork_quilt_cool, size: [1.08, 1, 1], turn: [-74, 0, 0], at: [0, 0.09, 0.29]}
    - {size: [0.12, 0.07, 0.13], at: [-0.35, 0.05, 0.41], copies: 8, step: [0.1, 0, 0], sides: 8, color: "#ffffff", glow: 0.3}  # frill
  patchwork_quilt:
    - {use: _patchwork_quilt, size: [0.96, 1.05, 0.88], turn: [0, -16, 0], at: [-0.01, 0, 0]}

  # Tea
  _tea_leaf_bag:
    - {shape: slab, points: [[-0.13, 0], [0.13, 0], [0.13, 0.22], [0.06, 0.31], [-0.06, 0.31], [-0.13, 0.22]], thickness: 0.02, round: 0.03, color: "#ffffff", glow: 0.25}
    - {shape: box, size: [0.2, 0.14, 0.04], at: [0, 0.1, 0.03], color: "#7f4017", color_to: "#c4762e"}
    - {shape: tube, curved: true, points: [[0, 0.29, 0.02], [0.08, 0.38, 0.02], [0.19, 0.32, 0.02], [0.21, 0.2, 0.02]], thickness: 0.025, sides: 6, color: "#ffffff", glow: 0.3}
    - {shape: box, size: [0.1, 0.11, 0.03], at: [0.21, 0.16, 0.02], color: "#ee3535"}  # tag
  tea_leaf:
    - {use: _nature_leaf, size: [0.62, 0.7, 0.6], turn: [-35, 0, 14], at: [-0.04, 0.06, 0.08]}
    - {use: _nature_leaf, size: 0.42, turn: [-45, 0, 58], at: [-0.02, 0.05, 0.16]}
    - {use: _tea_leaf_bag, turn: [-35, 0, -8], at: [0.08, 0.05, 0.26]}
  teacup:
    - {shape: lathe, points: [[0.2, 0], [0.38, 0.06], [0.37, 0.08], [0.18, 0.04]], sides: 24, color: "#e83a82", color_to: "#ff8fbc", gloss: 0.7}
    - {shape: ring, size: 0.78, thickness: 0.04, at: [0, 0.07, 0], sides: 24, color: "#ffffff", glow: 0.2}
    - {shape: lathe, curved: true, points: [[0.12, 0.04], [0.2, 0.13], [0.255, 0.27], [0.27, 0.41]], sides: 20, color: "#e83a82", color_to: "#ff8fbc", gloss: 0.7, glow: 0.15}
    - {shape: ring, size: 0.57, thickness: 0.09, at: [0, 0.415, 0], sides: 20, color: "#ffffff", gloss: 0.6, glow: 0.2}
    - {size: [0.49, 0.02, 0.49], at: [0, 0.415, 0], color: "#a8480f", gloss: 0.5}
    - {shape: ring, size: 0.25, thickness: 0.24, turn: [90, 0, 0], at: [0.31, 0.28, 0], color: "#ffffff", gloss: 0.6, glow: 0.2}
    - {size: [0.07, 0.07, 0.03], turn: [12, 0, 0], at: [0, 0.27, 0.252], copies: 10, spin: [0, 36, 0], sides: 8, color: "#ffffff", glow: 0.4}
    - {shape: tube, curved: true, points: [[-0.07, 0.47, 0], [-0.11, 0.57, 0], [-0.05, 0.67, 0], [-0.08, 0.77, 0]], thickness: [0.03, 0.065, 0.015], copies: 2, step: [0.15, 0, 0], sides: 6, color: "#ffffff", glow: 0.8}  # steam
  _teapot:
    - {shape: lathe, curved: true, points: [[0.18, 0.02], [0.3, 0.14], [0.32, 0.32], [0.26, 0.48], [0.16, 0.55]], sides: 20, color: "#088fa0", color_to: "#30dcd0", gloss: 0.8}
    - {shape: ring, size: 0.42, thickness: 0.12, at: [0, 0.025, 0], copies: 2, step: [0, 0.515, 0], sides: 20, color: "#ffc61f", gloss: 0.7}
    - {size: [0.35, 0.2, 0.35], at: [0, 0.56, 0], color: "#12b0b0", color_to: "#48e8dc", gloss: 0.8}
    - {size: 0.11, at: [0, 0.7, 0], sides: 10, color: "#ffc61f", gloss: 0.7}
    - {shape: tube, curved: true, points: [[-0.24, 0.2, 0], [-0.37, 0.28, 0], [-0.41, 0.45, 0], [-0.49, 0.55, 0]], thickness: [0.2, 0.13, 0.08], sides: 10, color: "#0aa0a8", color_to: "#30dcd0", gloss: 0.8}
    - {shape: tube, curved: true, points: [[0.25, 0.45, 0], [0.4, 0.51, 0], [0.48, 0.38, 0], [0.42, 0.22, 0], [0.28, 0.16, 0]], thickness: 0.07, sides: 8, color: "#f5a70f", color_to: "#ffd52e", gloss: 0.7}
    - {use: _nature_white, size: [0.26, 0.26, 0.18], turn: [-8, 0, 0], at: [0, 0.32, 0.32]}
  teapot:
    - {use: _teapot, size: [0.95, 1.05, 0.95]}
  _cake_stand_plate:
    - {shape: cylinder, size: [0.9, 0.035, 0.9], sides: 20, color: "#ffffff", gloss: 0.5, glow: 0.15}
    - {size: [0.16, 0.06, 0.11], at: [0, 0.005, 0.44], copies: 18, spin: [0, 20, 0], sides: 8, color: "#a657f2", gloss: 0.6}
  _cake_stand_cupcake:
    - {shape: cylinder, size: [0.14, 0.1, 0.14], taper: 1.35, at: [0, 0.05, 0], sides: 10, smooth: false, color: "#7f4017"}
    - {size: [0.22, 0.11, 0.22], at: [0, 0.12, 0], sides: 10, color: "#ff4f9a", color_to: "#ff9cc6", gloss: 0.4}
    - {size: [0.14, 0.09, 0.14], at: [0, 0.175, 0], sides: 10, color: "#ffb8d6", gloss: 0.4}
    - {size: 0.07, at: [0, 0.235, 0], sides: 8, color: "#e0102e", gloss: 0.9}
  _cake_stand_macaron:
    - {size: [0.18, 0.07, 0.18], at: [0, 0.035, 0], copies: 2, step: [0, 0.06, 0], sides: 10, color: "#48d060"}
    - {shape: cylinder, size: [0.16, 0.03, 0.16], at: [0, 0.065, 0], color: "#fffaf0"}
  cake_stand:
    - {shape: lathe, points: [[0.22, 0], [0.06, 0.08], [0.03, 0.14], [0.028, 0.98]], color: "#e8920c", color_to: "#ffd52e", gloss: 0.7}
    - {use: _cake_stand_plate, size: 0.95, at: [0, 0.12, 0]}
    - {use: _cake_stand_plate, size: [0.62, 1, 0.62], at: [0, 0.66, 0]}
    - {use: _cake_stand_cupcake, at: [0, 0.14, 0.29], copies: 6, spin: [0, 60, 0]}
    - {use: _cake_stand_macaron, at: [0.145, 0.68, 0.06], mirror: true}
    - {use: _cake_stand_cupcake, size: 0.85, at: [0.11, 0.68, -0.12], mirror: true}
    - {shape: ring, size: 0.18, thickness: 0.24, turn: [90, 0, 0], at: [0, 1.05, 0], color: "#ffc61f", gloss: 0.7}
  samovar:
    - {shape: cylinder, size: [0.86, 0.05, 0.8], at: [0, 0.025, 0.06], sides: 24, color: "#8f0c2c", color_to: "#d4142a", gloss: 0.6}  # tray
    - {shape: lathe, curved: true, points: [[0.23, 0.05], [0.11, 0.14], [0.16, 0.2], [0.29, 0.28], [0.31, 0.52], [0.3, 0.75], [0.15, 0.82], [0.15, 0.89]], at: [0, 0, -0.04], sides: 20, color: "#6f88b8", color_to: "#e8f2ff", gloss: 1, glow: 0.1}
    - {shape: lathe, points: [[0.318, 0.5], [0.326, 0.6], [0.322, 0.7]], at: [0, 0, -0.04], sides: 20, color: "#1a48c9", color_to: "#2a7cf0", gloss: 0.7}
    - {use: _nature_orange, size: [0.17, 0.17, 0.1], at: [0, 0.6, 0.29]}
    - {shape: ring, size: 0.66, thickness: 0.06, at: [0, 0.49, -0.04], copies: 2, step: [0, 0.22, 0], sides: 20, color: "#ffc61f", gloss: 0.7}
    - {shape: tube, curved: true, points: [[0.28, 0.72, -0.04], [0.43, 0.76, -0.04], [0.46, 0.6, -0.04], [0.29, 0.45, -0.04]], thickness: 0.065, sides: 8, mirror: true, color: "#85451b", color_to: "#b8661f", gloss: 0.6}
    - {shape: tube, curved: true, points: [[-0.06, 0.4, 0.2], [-0.15, 0.41, 0.34], [-0.19, 0.37, 0.39], [-0.19, 0.29, 0.39]], thickness: 0.075, sides: 8, color: "#ffb81a", gloss: 0.9}  # tap
    - {shape: ring, size: 0.12, thickness: 0.32, turn: [90, 0, 0], at: [-0.15, 0.49, 0.34], color: "#e8243c"}
    - {shape: lathe, points: [[0.05, 0], [0.085, 0.05], [0.095, 0.12]], at: [-0.19, 0.05, 0.33], color: "#ffffff", glow: 0.3}  # cup
    - {size: [0.15, 0.015, 0.15], at: [-0.19, 0.17, 0.33], color: "#a8480f"}
    - {use: _teapot, size: 0.42, at: [0, 0.88, -0.04]}

  # Crystals
  _crystal_point:  # One unit tall.
    - {shape: lathe, points: [[0.14, 0], [0.21, 0.7], [0, 1]], sides: 6, smooth: false, turn: [0, 14, 0], color: "#5514c0", color_to: "#dc8cff", gloss: 0.8, glow: 0.25}
  _crystal_rose:
    - {shape: lathe, points: [[0.14, 0], [0.21, 0.7], [0, 1]], sides: 6, smooth: false, turn: [0, 14, 0], color: "#c9107a", color_to: "#ffa8dc", gloss: 0.8, glow: 0.25}
  _crystal_aqua:
    - {shape: lathe, points: [[0.14, 0], [0.19, 0.75], [0, 1]], sides: 6, smooth: false, turn: [0, 14, 0], color: "#067f98", color_to: "#6fffd8", gloss: 0.8, glow: 0.25}
  _crystal_rocks:
    - {size: [0.7, 0.26, 0.6], at: [0, 0.08, 0], sides: 7, smooth: false, color: "#3a3c5c", color_to: "#747a9e"}
    - {size: [0.25, 0.19, 0.23], at: [0.1, 0.07, 0.27], copies: 5, spin: [0, 70, 0], sides: 5, smooth: false, color: "#4a4e70", color_to: "#8a90b0"}
  crystal_chip:
    - {shape: lathe, points: [[0, -0.32], [0.17, -0.14], [0.17, 0.14], [0, 0.34]], sides: 5, smooth: false, size: 1.15, turn: [0, 15, -42], at: [-0.02, 0.3, 0], color: "#d4148a", color_to: "#ffa8dc", gloss: 0.8, glow: 0.25}
    - {use: _crystal_rose, size: [0.34, 0.22, 0.34], turn: [0, 0, -50], at: [0.14, 0.04, 0.14]}
    - {use: _goods_sparkle, size: 0.2, at: [-0.12, 0.52, 0.2]}
  amethyst:
    - {use: _crystal_rocks, size: 0.78}
    - {use: _crystal_point, size: [0.8, 0.72, 0.8], at: [0, 0.08, -0.03]}
    - {use: _crystal_point, size: [0.6, 0.54, 0.6], turn: [0, 0, 32], at: [-0.07, 0.08, 0.03]}
    - {use: _crystal_point, size: [0.56, 0.48, 0.56], turn: [0, 0, -38], at: [0.07, 0.08, 0.04]}
    - {use: _crystal_point, size: [0.42, 0.3, 0.42], turn: [25, 0, -8], at: [0, 0.1, 0.13]}
    - {use: _goods_sparkle, size: 0.2, at: [0.13, 0.68, 0.14]}
  _geode:  # Lies open side up.
    - {shape: lathe, points: [[0.14, -0.38], [0.36, -0.28], [0.47, -0.07], [0.41, 0.06], [0.34, 0.06], [0.2, -0.14]], sides: 7, smooth: false, color: "#3a3c5c", color_to: "#747a9e"}
    - {size: [0.3, 0.3, 0.24], turn: [20, 30, 0], at: [0.1, -0.1, 0.33], copies: 5, spin: [0, 68, 0], sides: 5, smooth: false, color: "#4a4e70", color_to: "#747a9e"}
    - {shape: ring, size: 0.72, thickness: 0.08, at: [0, 0.06, 0], sides: 7, color: "#ffe0f5", glow: 0.3}
    - {size: [0.6, 0.1, 0.6], at: [0, -0.05, 0], color: "#5c0848"}
    - {use: _crystal_rose, size: [0.34, 0.22, 0.34], turn: [-50, 0, 15], at: [0, -0.03, 0.29], copies: 9, spin: [0, 41, 0]}
    - {use: _crystal_rose, size: [0.5, 0.42, 0.5], turn: [-48, 0, 12], at: [0, -0.05, 0.17]}
    - {use: _crystal_point, size: [0.38, 0.3, 0.38], turn: [-30, 0, -25], at: [0.08, -0.04, 0.17]}
  geode:
    - {use: _crystal_rocks, size: [0.9, 0.7, 0.8]}
    - {use: _geode, size: [0.92, 1, 1], turn: [48, -26, 0], at: [-0.02, 0.43, 0.04]}
    - {use: _goods_sparkle, size: 0.22, at: [0.22, 0.72, 0.14]}
  crystal_spire:
    - {use: _crystal_rocks, size: 1.1}
    - {use: _crystal_aqua, size: [0.95, 1.08, 0.95], at: [0, 0.1, -0.05]}
    - {use: _crystal_aqua, size: [0.62, 0.72, 0.62], turn: [0, 0, 17], at: [-0.14, 0.1, 0]}
    - {use: _crystal_aqua, size: [0.6, 0.6, 0.6], turn: [0, 0, -20], at: [0.15, 0.1, 0.02]}
    - {use: _crystal_point, size: [0.46, 0.36, 0.46], turn: [15, 0, 42], at: [-0.2, 0.1, 0.14], mirror: true}
    - {use: _crystal_rose, size: [0.48, 0.38, 0.48], turn: [16, 0, 0], at: [0, 0.12, 0.18]}
    - {use: _goods_sparkle, size: 0.24, at: [0.15, 0.98, 0.14]}
  crystal_ball:
    - {shape: lathe, points: [[0.4, 0], [0.4, 0.07], [0.3, 0.15], [0.21, 0.24], [0.3, 0.36]], sides: 20, color: "#d97a00", color_to: "#ffd52e", gloss: 0.8}
    - {use: _goods_gem, size: 0.13, turn: [-35, 0, 0], at: [0, 0.11, 0.36], copies: 8, spin: [0, 45, 0]}
    - {size: 0.78, at: [0, 0.7, 0], sides: 28, color: "#ff5cd0", color_to: "#4a30e8", gloss: 1, glow: 0.5}
    - {shape: tube, curved: true, points: [[0.13, 0.24, 0.13], [0.22, 0.36, 0.22], [0.27, 0.55, 0.27]], thickness: [0.12, 0.13, 0.03], copies: 4, spin: [0, 90, 0], sides: 8, color: "#f5a70f", color_to: "#ffe34d", gloss: 0.8}  # claws
    - {shape: tube, curved: true, points: [[0.02, 0.89, 0.345], [0.07, 0.85, 0.355], [0.01, 0.78, 0.382], [-0.11, 0.83, 0.352], [-0.11, 0.96, 0.27], [0.04, 1.01, 0.235], [0.19, 0.91, 0.27], [0.17, 0.73, 0.35], [0, 0.64, 0.385], [-0.19, 0.69, 0.34]], thickness: [0.03, 0.06, 0.015], sides: 6, color: "#b8f8ff", glow: 1}  # swirl of mist
    - {use: _goods_sparkle, size: 0.26, at: [-0.3, 1.02, 0.2]}
    - {use: _goods_sparkle, size: 0.18, at: [0.38, 0.72, 0.24]}
