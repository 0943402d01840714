# Board items that are made, not grown: coins, amulets, fishing, beach, music, winter and summer.
models:
  _goods_star:
    - {shape: slab, points: [[0, 0.5], [0.15, 0.2], [0.48, 0.15], [0.24, -0.08], [0.29, -0.4], [0, -0.25], [-0.29, -0.4], [-0.24, -0.08], [-0.48, 0.15], [-0.15, 0.2]], thickness: 0.08, round: 0.07, color: "#fff07a", gloss: 0.5}
  _goods_sparkle:
    - {shape: slab, points: [[0, 0.5], [0.12, 0.12], [0.42, 0], [0.12, -0.12], [0, -0.5], [-0.12, -0.12], [-0.42, 0], [-0.12, 0.12]], thickness: 0.02, turn: [-32, 0, 0], color: "#ffffff", glow: 1}
  _goods_gem:  # One unit wide, facing the viewer.
    - {shape: lathe, points: [[0.5, -0.1], [0.5, 0.03], [0.28, 0.25]], sides: 8, smooth: false, turn: [90, 0, 0], color: "#ff2d55", gloss: 0.7, glow: 0.25}

  # Coins
  _goods_coin:  # One unit wide, lying flat.
    - {shape: cylinder, size: [0.96, 0.17, 0.96], sides: 24, color: "#d97a00", color_to: "#f59f00"}
    - {shape: ring, thickness: 0.13, sides: 24, at: [0, 0.07, 0], color: "#ffc714", gloss: 0.8}
    - {use: _goods_star, size: [0.62, 0.62, 0.4], turn: [-90, 0, 0], at: [0, 0.1, 0]}
  coin:
    - {use: _goods_coin, size: [0.68, 0.8, 0.68], turn: [70, -22, 0], at: [0, 0.33, 0]}
    - {use: _goods_sparkle, size: 0.22, at: [-0.24, 0.6, 0.1]}
  coin_stack:
    - {use: _goods_coin, size: [0.46, 0.55, 0.46], at: [-0.16, 0.05, -0.14], copies: 6, step: [0.004, 0.115, 0]}
    - {use: _goods_coin, size: [0.46, 0.55, 0.46], at: [0.23, 0.05, 0.04], copies: 3, step: [-0.008, 0.115, 0]}
    - {use: _goods_coin, size: 0.45, turn: [55, -15, 0], at: [-0.15, 0.19, 0.26]}
    - {use: _goods_sparkle, size: 0.22, at: [0.07, 0.72, 0]}
  coin_pouch:
    - {shape: lathe, curved: true, points: [[0.2, 0], [0.38, 0.1], [0.41, 0.28], [0.31, 0.47], [0.18, 0.58]], sides: 20, color: "#7a24c9", color_to: "#b558ff", gloss: 0.25}
    - {shape: lathe, points: [[0.17, 0.57], [0.22, 0.68], [0.29, 0.76]], color: "#9a3ce8"}
    - {size: [0.19, 0.11, 0.11], at: [0, 0.76, 0.26], copies: 9, spin: [0, 40, 0], color: "#b866ff"}  # frill
    - {shape: ring, size: 0.47, thickness: 0.17, at: [0, 0.57, 0.02], color: "#ffc714", gloss: 0.5}  # drawstring
    - {size: [0.44, 0.22, 0.44], at: [0, 0.78, 0], color: "#f5a400", gloss: 0.6}
    - {use: _goods_coin, size: 0.27, turn: [55, 25, 0], at: [0.09, 0.91, 0.04]}
    - {use: _goods_coin, size: 0.27, turn: [60, -25, 0], at: [-0.1, 0.93, -0.04]}
    - {use: _goods_star, size: 0.33, turn: [-15, 0, 0], at: [0, 0.29, 0.41], color: "#ffd21f"}
    - {use: _goods_coin, size: 0.27, at: [0.34, 0.03, 0.3], copies: 3, step: [0, 0.055, 0]}
    - {use: _goods_coin, size: 0.27, turn: [40, -25, 0], at: [-0.33, 0.1, 0.33]}
  _goods_lid:  # Its hinge is at the origin.
    - {shape: box, size: [0.8, 0.26, 0.52], round: 0.12, at: [0, 0.11, 0.26], color: "#b4541f"}
    - {shape: box, size: [0.84, 0.08, 0.56], at: [0, 0.02, 0.26], color: "#ffc21a", gloss: 0.6}
    - {shape: box, size: [0.7, 0.03, 0.42], at: [0, -0.015, 0.26], color: "#d81e48"}  # lining
    - {shape: box, size: [0.1, 0.27, 0.55], round: 0.05, at: [0.27, 0.125, 0.26], mirror: true, color: "#ffc21a", gloss: 0.6}
  _goods_chest:
    - {shape: box, size: [0.8, 0.42, 0.52], round: 0.03, at: [0, 0.22, 0], color: "#7d3514", color_to: "#b4541f"}
    - {shape: box, size: [0.84, 0.07, 0.56], at: [0, 0.04, 0], copies: 2, step: [0, 0.37, 0], color: "#ffc21a", gloss: 0.6}
    - {shape: box, size: [0.09, 0.4, 0.55], at: [0.27, 0.22, 0], mirror: true, color: "#ffb310", gloss: 0.6}
    - {use: _goods_lid, size: [1, 1, 0.85], turn: [-88, 0, 0], at: [0, 0.45, -0.25]}
    - {size: [0.76, 0.36, 0.5], at: [0, 0.45, 0], color: "#f59f00", color_to: "#ffd633", gloss: 0.6}  # hoard
    - {use: _goods_coin, size: 0.22, turn: [40, 25, 0], at: [-0.22, 0.56, 0.16], copies: 3, step: [0.22, 0, 0.01]}
    - {use: _goods_coin, size: 0.23, turn: [60, 20, 0], at: [-0.2, 0.66, -0.05], copies: 2, step: [0.42, -0.02, 0]}
    - {use: _goods_gem, size: 0.25, turn: [-30, 25, 0], at: [0.01, 0.72, 0.03], color: "#22d3ff"}
    - {shape: box, size: [0.19, 0.22, 0.05], round: 0.03, at: [0, 0.29, 0.28], color: "#ffd633", gloss: 0.6}  # lock
    - {use: _goods_gem, size: 0.12, at: [0, 0.28, 0.31]}
  treasure_chest:
    - {use: _goods_chest, size: 0.96, turn: [0, -25, 0], at: [-0.02, 0, 0.03]}
    - {use: _goods_coin, size: 0.23, at: [0.36, 0.02, 0.44], copies: 2, step: [0.01, 0.05, 0]}
    - {use: _goods_sparkle, size: 0.22, at: [-0.2, 0.85, 0.1]}

  # Amulets
  _goods_half_jade:  # The left half of the jade amulet, snapped along a zigzag.
    - {shape: slab, points: [[0.06, 0.33], [-0.16, 0.29], [-0.31, 0.12], [-0.31, -0.12], [-0.16, -0.29], [0.14, -0.33], [0.02, -0.16], [0.22, -0.04], [0.02, 0.08], [0.2, 0.2]], thickness: 0.1, round: 0.04, smooth: false, color: "#00a566", color_to: "#2ef5a8", gloss: 0.7, glow: 0.3}
    - {shape: tube, curved: true, points: [[0.04, 0.36, 0], [-0.24, 0.27, 0], [-0.36, 0, 0], [-0.24, -0.27, 0], [0.1, -0.35, 0]], thickness: 0.16, sides: 10, color: "#f59f00", color_to: "#ffc714", gloss: 0.8}
    - {size: 0.13, at: [-0.45, 0, 0.02], color: "#10c878", gloss: 0.8, glow: 0.3}
    - {shape: ring, size: 0.22, thickness: 0.26, turn: [90, 0, 0], at: [-0.04, 0.5, 0], color: "#ffc714", gloss: 0.7}  # eyelet
  amulet_shard:
    - {use: _goods_half_jade, size: 0.85, turn: [-28, 0, 14], at: [0.06, 0.34, 0.03]}
    - {use: _goods_sparkle, size: 0.2, at: [-0.06, 0.46, 0.2]}
  _goods_jade:
    - {shape: ring, size: 0.64, thickness: 0.17, sides: 24, turn: [90, 0, 0], color: "#ffb310", gloss: 0.8}
    - {use: _goods_gem, size: 0.5, at: [0, 0, 0.03], color: "#0fe88c"}
    - {size: 0.12, at: [0.32, 0, 0.02], copies: 3, spin: [0, 0, -90], color: "#10c878", gloss: 0.8, glow: 0.3}
    - {shape: box, size: [0.14, 0.14, 0.13], round: 0.04, at: [0, 0.34, 0], color: "#ffc714", gloss: 0.7}
    - {shape: tube, curved: true, points: [[0, 0.36, 0], [0.2, 0.47, 0], [0.21, 0.6, 0], [0, 0.65, 0], [-0.21, 0.6, 0], [-0.2, 0.47, 0], [0, 0.36, 0]], thickness: 0.06, sides: 8, color: "#d8283c"}  # cord
  jade_amulet:
    - {use: _goods_jade, size: 0.98, turn: [-28, -8, 0], at: [0, 0.34, 0.03]}
    - {use: _goods_sparkle, size: 0.22, at: [-0.16, 0.48, 0.2]}
  _goods_moon:
    - {shape: ring, size: 0.82, thickness: 0.11, sides: 28, turn: [90, 0, 0], color: "#8f9dff", gloss: 0.9}
    - {shape: cylinder, size: [0.72, 0.05, 0.72], sides: 24, turn: [90, 0, 0], color: "#3420a8", glow: 0.2}
    - {shape: tube, curved: true, points: [[0.1, 0.26, 0], [-0.08, 0.21, 0], [-0.18, 0.04, 0], [-0.13, -0.14, 0], [0.05, -0.21, 0], [0.25, -0.12, 0]], thickness: [0.01, 0.13, 0.2, 0.2, 0.13, 0.01], size: [1, 1, 0.6], at: [0, 0, 0.04], color: "#b5f1ff", glow: 0.6}
    - {use: _goods_star, size: 0.21, at: [0.11, 0.06, 0.05]}
    - {shape: lathe, points: [[0.05, 0], [0.085, 0.07], [0, 0.19]], sides: 6, smooth: false, turn: [0, 0, 90], at: [-0.37, 0, 0], copies: 2, spin: [0, 0, 45], mirror: true, color: "#8b3dff", color_to: "#d58bff", gloss: 0.6, glow: 0.3}
    - {use: _goods_gem, size: 0.18, at: [0, 0.42, 0.04], color: "#2fd0ff"}
    - {shape: tube, curved: true, points: [[0, 0.42, 0], [0.21, 0.52, 0], [0.21, 0.65, 0], [0, 0.7, 0], [-0.21, 0.65, 0], [-0.21, 0.52, 0], [0, 0.42, 0]], thickness: 0.06, sides: 8, color: "#6a48e8"}  # cord
  moon_amulet:
    - {use: _goods_moon, size: 0.9, turn: [-28, -8, 0], at: [0, 0.37, 0.03]}
    - {use: _goods_sparkle, size: 0.22, at: [0.25, 0.58, 0.1]}
  _goods_sun:
    - {shape: slab, points: [[-0.12, 0.3], [0.12, 0.3], [0, 0.57]], thickness: 0.03, round: 0.03, copies: 8, spin: [0, 0, 45], color: "#ffc714", color_to: "#ff8a00", gloss: 0.6, glow: 0.2}
    - {shape: slab, points: [[-0.1, 0.28], [0.1, 0.28], [0, 0.5]], thickness: 0.02, turn: [0, 0, 22.5], at: [0, 0, -0.02], copies: 8, spin: [0, 0, 45], color: "#f23a16", glow: 0.3}
    - {shape: ring, size: 0.7, thickness: 0.2, sides: 28, turn: [90, 0, 0], color: "#ffc21a", gloss: 0.9}
    - {size: [0.46, 0.46, 0.28], sides: 20, at: [0, 0, 0.03], color: "#e8102e", color_to: "#ff8a1f", gloss: 1, glow: 0.45}
    - {size: 0.08, at: [0, 0.285, 0.07], copies: 8, spin: [0, 0, 45], color: "#12c9e0", gloss: 0.8, glow: 0.3}
    - {shape: tube, curved: true, points: [[0, 0.4, -0.04], [0.23, 0.54, -0.04], [0.23, 0.68, -0.04], [0, 0.73, -0.04], [-0.23, 0.68, -0.04], [-0.23, 0.54, -0.04], [0, 0.4, -0.04]], thickness: 0.065, sides: 8, color: "#c4182f"}  # cord
  sun_amulet:
    - {use: _goods_sun, size: 0.94, turn: [-28, -8, 0], at: [0, 0.46, 0.08]}
    - {use: _goods_sparkle, size: 0.24, at: [-0.3, 0.68, 0.2], copies: 2, step: [0.62, -0.38, 0.15]}

  # Fishing
  _goods_hook:
    - {shape: tube, curved: true, points: [[0.15, 0.62, 0], [0.16, 0.42, 0], [0.16, 0.22, 0], [0.08, 0.08, 0], [-0.08, 0.06, 0], [-0.2, 0.16, 0], [-0.22, 0.32, 0]], thickness: 0.11, color: "#4a6d99", color_to: "#8fb3d9", gloss: 0.9}
    - {shape: slab, points: [[-0.29, 0.29], [-0.23, 0.53], [-0.06, 0.27], [-0.19, 0.3]], thickness: 0.05, round: 0.03, color: "#7aa2cf", gloss: 0.9}  # barb
    - {shape: ring, size: 0.25, thickness: 0.28, turn: [90, 0, 0], at: [0.15, 0.72, 0], color: "#7aa2cf", gloss: 0.9}
    - {shape: ring, size: 0.18, thickness: 0.35, at: [0.155, 0.47, 0], copies: 3, step: [0, 0.05, 0], color: "#f5303f"}  # binding
  fish_hook:
    - {use: _goods_hook, size: [1.2, 1.02, 1.2], turn: [-28, 0, -16], at: [-0.06, 0.02, 0.15]}
  _goods_bobber:
    - {shape: lathe, curved: true, points: [[0.26, 0], [0.225, 0.13], [0.13, 0.225], [0, 0.26]], sides: 20, color: "#f5222f", gloss: 0.8}
    - {shape: lathe, curved: true, points: [[0, -0.26], [0.13, -0.225], [0.225, -0.13], [0.26, 0]], sides: 20, color: "#ffffff", gloss: 0.5, glow: 0.3}
    - {shape: cylinder, size: [0.08, 0.26, 0.08], at: [0, 0.36, 0], color: "#ffc714"}
    - {size: 0.14, at: [0, 0.5, 0], color: "#f5222f", gloss: 0.7}
  bobber:
    - {shape: cylinder, size: [0.8, 0.04, 0.72], sides: 24, at: [0, 0.02, 0], color: "#19a8ee", gloss: 0.4}
    - {shape: ring, size: [0.64, 0.4, 0.56], thickness: 0.07, sides: 24, at: [0, 0.045, 0], color: "#b5f1ff"}  # ripple
    - {use: _goods_bobber, size: 1.12, turn: [-22, 0, -16], at: [0, 0.3, 0.03]}
  _goods_eye:
    - {size: [1, 1, 0.5], color: "#ffffff", glow: 0.5}
    - {size: [0.62, 0.62, 0.4], at: [-0.06, 0, 0.15], color: "#1c1a38"}
    - {size: 0.2, at: [-0.15, 0.14, 0.32], sides: 8, color: "#ffffff", glow: 1}
  _goods_fish:  # Its head is to the left.
    - {size: [0.7, 0.5, 0.28], sides: 24, at: [-0.08, 0, 0], color: "#ff9a1f", color_to: "#ff4d12", gloss: 0.5}
    - {shape: cylinder, size: [0.51, 0.1, 0.29], sides: 24, turn: [0, 0, 90], at: [-0.08, 0, 0], color: "#ffffff", glow: 0.3}  # stripe
    - {shape: cylinder, size: [0.37, 0.08, 0.215], taper: 1.2, sides: 24, turn: [0, 0, 90], at: [0.13, 0, 0], color: "#ffffff", glow: 0.3}
    - {shape: slab, curved: true, points: [[0.2, 0], [0.34, 0.16], [0.48, 0.21], [0.43, 0], [0.48, -0.21], [0.34, -0.16]], thickness: 0.03, round: 0.03, color: "#f0421a"}
    - {shape: slab, curved: true, points: [[-0.22, 0.18], [-0.06, 0.35], [0.14, 0.3], [0.15, 0.14]], thickness: 0.03, color: "#f0421a"}
    - {size: [0.2, 0.11, 0.05], turn: [0, -20, -35], at: [0, -0.11, 0.16], color: "#f0421a"}  # side fin
    - {use: _goods_eye, size: 0.16, turn: [0, -20, 0], at: [-0.26, 0.06, 0.11]}
    - {size: [0.1, 0.06, 0.12], at: [-0.42, -0.02, 0], copies: 2, step: [0.01, -0.045, 0], color: "#f0421a"}  # lips
  fish:
    - {use: _goods_fish, size: 0.96, turn: [-28, 0, -12], at: [0, 0.28, 0.03]}
  _goods_tail:
    - {size: [0.22, 0.5, 0.15], gloss: 0.5}
    - {shape: slab, curved: true, points: [[0, 0.17], [0.13, 0.28], [0.17, 0.42], [0, 0.35], [-0.17, 0.42], [-0.13, 0.28]], thickness: 0.03, round: 0.03}
  fish_bucket:
    - {shape: cylinder, size: [0.58, 0.48, 0.58], taper: 1.3, sides: 24, at: [0, 0.24, 0], color: "#1768c9", color_to: "#3b9bf0", gloss: 0.5}
    - {shape: ring, size: 0.82, thickness: 0.09, sides: 24, at: [0, 0.49, 0], color: "#d5e6f7", gloss: 0.7}
    - {shape: ring, size: 0.64, thickness: 0.09, sides: 24, at: [0, 0.04, 0], color: "#a9c4e0", gloss: 0.7}
    - {shape: cylinder, size: [0.7, 0.02, 0.7], at: [0, 0.49, 0], color: "#3fdcf5"}
    - {shape: tube, curved: true, points: [[-0.41, 0.42, 0], [-0.31, 0.33, 0.25], [0, 0.27, 0.39], [0.31, 0.33, 0.25], [0.41, 0.42, 0]], thickness: 0.05, sides: 8, color: "#ffc714", gloss: 0.6}  # handle
    - {use: _goods_fish, size: 0.74, turn: [-20, 0, -62], at: [-0.17, 0.66, 0.1]}
    - {use: _goods_tail, turn: [-10, 0, -30], at: [0.22, 0.58, 0.08], color: "#22c45e"}
    - {use: _goods_tail, turn: [-10, 0, -6], at: [0.06, 0.64, -0.17], color: "#ff4f9a"}
  _goods_swordfish:
    - {shape: tube, curved: true, points: [[-0.3, 0.14, 0], [-0.14, 0.14, 0], [0.05, 0.11, 0], [0.22, 0.02, 0], [0.33, -0.13, 0]], thickness: [0.08, 0.27, 0.34, 0.31, 0.2, 0.07], size: [1, 1, 0.75], color: "#35b5ff", color_to: "#1442c9", gloss: 0.6}
    - {shape: tube, curved: true, points: [[-0.28, 0.09, 0.02], [-0.14, 0.06, 0.04], [0.03, 0.03, 0.05], [0.18, -0.03, 0.03], [0.3, -0.13, 0.01]], thickness: [0.05, 0.17, 0.22, 0.2, 0.13, 0.03], size: [1, 1, 0.85], color: "#e3f7ff", glow: 0.3}  # belly
    - {shape: cone, size: [0.1, 0.44, 0.09], turn: [0, 0, 90], at: [-0.47, 0.15, 0], color: "#1f57d6", color_to: "#1b3596", gloss: 0.6}  # sword
    - {shape: slab, points: [[-0.15, 0.22], [-0.09, 0.42], [0.05, 0.53], [0.06, 0.41], [0.18, 0.42], [0.17, 0.3], [0.28, 0.28], [0.25, 0.08]], thickness: 0.02, color: "#2a3fd0", color_to: "#a04dff"}  # sail
    - {shape: slab, points: [[0, 0.05], [0.17, 0], [0.27, -0.15], [0.1, -0.09], [0, -0.08], [-0.1, -0.09], [-0.27, -0.15], [-0.17, 0]], thickness: 0.03, turn: [0, 0, 32], at: [0.34, -0.15, 0], color: "#2a3fd0"}
    - {shape: slab, points: [[-0.08, 0.07], [0.03, 0.07], [0.07, -0.14]], thickness: 0.02, at: [0, 0, 0.15], color: "#2a3fd0"}
    - {use: _goods_eye, size: 0.115, at: [-0.17, 0.17, 0.095]}
  swordfish:
    - {shape: cylinder, size: [0.9, 0.05, 0.66], sides: 24, at: [0.04, 0.025, 0], color: "#19b8ee", gloss: 0.4}
    - {shape: ring, size: [0.6, 0.6, 0.42], thickness: 0.1, sides: 20, at: [0.1, 0.06, 0], color: "#dcf8ff"}  # ripple
    - {size: [0.08, 0.17, 0.08], turn: [0, 0, 35], at: [-0.2, 0.18, 0.1], copies: 2, step: [-0.13, 0.1, 0], color: "#7fe4ff", gloss: 0.8}  # spray
    - {use: _goods_swordfish, size: 1.04, turn: [-25, 0, -30], at: [0.02, 0.54, 0.08]}

  # Beach
  _goods_spade:
    - {shape: slab, curved: true, points: [[0, 0], [0.14, 0.08], [0.19, 0.24], [0.18, 0.37], [0, 0.38], [-0.18, 0.37], [-0.19, 0.24], [-0.14, 0.08]], thickness: 0.05, round: 0.02, color: "#f5303f", gloss: 0.5}
    - {shape: tube, points: [[0, 0.17, 0.04], [0, 0.38, 0.03], [0, 0.64, 0.02]], thickness: [0.04, 0.1, 0.09], color: "#1f8fff", gloss: 0.5}
    - {shape: ring, size: [0.3, 0.3, 0.25], thickness: 0.26, turn: [90, 0, 0], at: [0, 0.73, 0.02], color: "#1f8fff", gloss: 0.5}
  spade:
    - {use: _goods_spade, size: [1.25, 1.02, 1.2], turn: [-30, 0, -35], at: [-0.22, 0.02, 0.15]}
  _goods_ball:  # Each ball is a little off centre, so it shows as one panel.
    - {sides: 30, at: [0, 0, 0.024], color: "#f5303f", gloss: 0.7}
    - {sides: 30, at: [0.0208, 0, -0.012], color: "#1f8fff", gloss: 0.7}
    - {sides: 30, at: [-0.0208, 0, -0.012], color: "#ffc714", gloss: 0.7}
    - {sides: 30, at: [0.0208, 0, 0.012], color: "#ffffff", gloss: 0.7, glow: 0.35}
    - {sides: 30, at: [-0.0208, 0, 0.012], color: "#22c45e", gloss: 0.7}
    - {sides: 30, at: [0, 0, -0.024], color: "#ff7a1a", gloss: 0.7}
    - {size: [0.26, 0.07, 0.26], at: [0, 0.485, 0], color: "#ffffff"}
  beach_ball:
    - {use: _goods_ball, size: 0.72, turn: [28, 0, -14], at: [0, 0.36, 0]}
  _goods_turret:
    - {shape: cylinder, size: [0.27, 0.36, 0.27], taper: 0.82, at: [0, 0.18, 0], color: "#d9862b", color_to: "#f5b54a"}
    - {shape: cylinder, size: [0.29, 0.07, 0.29], at: [0, 0.37, 0], color: "#e0932f"}
    - {shape: box, size: [0.08, 0.09, 0.06], at: [0, 0.44, 0.11], copies: 5, spin: [0, 72, 0], color: "#f9c257"}
    - {shape: box, size: [0.06, 0.1, 0.04], round: 0.02, at: [0, 0.25, 0.105], color: "#743610"}  # window
  sandcastle:
    - {shape: cylinder, size: [0.96, 0.03, 0.82], sides: 24, at: [0, 0.015, 0], color: "#19b8ee", gloss: 0.4}  # moat
    - {size: [0.84, 0.14, 0.64], at: [0, 0.04, 0], color: "#d9862b"}
    - {use: _goods_turret, size: 1.4, at: [0, 0.08, -0.08]}
    - {use: _goods_turret, size: 0.95, at: [0.27, 0.05, 0.1], mirror: true}
    - {shape: box, size: [0.42, 0.27, 0.16], at: [0, 0.19, 0.17], color: "#dd8c2e", color_to: "#f9c257"}
    - {shape: box, size: [0.15, 0.24, 0.16], round: 0.075, at: [0, 0.16, 0.2], color: "#743610"}  # gate
    - {shape: cylinder, size: [0.035, 0.42, 0.035], at: [0, 0.84, -0.08], color: "#743610"}
    - {shape: slab, points: [[0, 0.85], [0.28, 0.95], [0, 1.05]], thickness: 0.02, at: [0.01, 0, -0.08], color: "#f5303f"}
    - {use: _goods_star, size: 0.2, turn: [-50, 0, 15], at: [0.17, 0.11, 0.32], color: "#ff4f7e"}
  _goods_board:
    - {shape: slab, curved: true, points: [[0, 0.62], [0.14, 0.44], [0.22, 0.1], [0.2, -0.27], [0.11, -0.55], [-0.11, -0.55], [-0.2, -0.27], [-0.22, 0.1], [-0.14, 0.44]], thickness: 0.07, round: 0.005, color: "#ff2f78", gloss: 0.5}
    - {shape: slab, curved: true, points: [[0, 0.62], [0.14, 0.44], [0.22, 0.1], [0.2, -0.27], [0.11, -0.55], [-0.11, -0.55], [-0.2, -0.27], [-0.22, 0.1], [-0.14, 0.44]], thickness: 0.085, round: 0.005, size: [0.76, 0.93, 1], color: "#ff8a1a", color_to: "#ffe22e", gloss: 0.5}
    - {shape: box, size: [0.06, 1.1, 0.105], at: [0, 0.01, 0], color: "#ffffff"}
    - {size: [0.11, 0.14, 0.04], at: [0, 0.075, 0.06], copies: 5, spin: [0, 0, 72], color: "#ff2f78"}  # flower
    - {size: 0.07, at: [0, 0, 0.07], color: "#ffffff"}
  surfboard:
    - {size: [0.92, 0.16, 0.6], sides: 20, at: [0, 0.05, 0], color: "#129be8", gloss: 0.4}
    - {shape: tube, curved: true, points: [[-0.12, 0.05, 0], [-0.29, 0.22, 0], [-0.33, 0.44, 0], [-0.22, 0.58, 0], [-0.1, 0.55, 0]], thickness: [0.36, 0.27, 0.19, 0.1], at: [0, 0.05, -0.12], color: "#129be8", color_to: "#5fe0ff", gloss: 0.5}  # wave
    - {size: 0.14, at: [-0.33, 0.62, -0.08], copies: 3, step: [0.09, 0.02, 0], color: "#ffffff", glow: 0.3}  # foam
    - {size: 0.14, at: [-0.3, 0.1, 0.2], copies: 3, step: [0.11, 0, 0.05], color: "#ffffff", glow: 0.3}
    - {use: _goods_board, turn: [-20, -10, -27], at: [0.12, 0.58, 0.03]}
  _goods_canvas:  # One stripe.
    - {shape: box, size: [0.1, 0.035, 0.4], turn: [-10, 0, 0], at: [0, 0.24, 0.2]}
    - {shape: box, size: [0.1, 0.54, 0.035], turn: [-30, 0, 0], at: [0, 0.43, -0.12]}
  _goods_chair:
    - {use: _goods_canvas, at: [-0.19, 0, 0], copies: 3, step: [0.19, 0, 0], color: "#1682f5"}
    - {use: _goods_canvas, at: [0.095, 0, 0], mirror: true, color: "#ffffff"}
    - {shape: tube, points: [[0.27, 0.02, 0.12], [0.27, 0.71, -0.28]], thickness: 0.065, sides: 8, mirror: true, color: "#b5622a"}
    - {shape: tube, points: [[0.27, 0.02, -0.34], [0.27, 0.29, 0.41]], thickness: 0.065, sides: 8, mirror: true, color: "#b5622a"}
    - {shape: tube, points: [[0.27, 0.02, 0.38], [0.27, 0.27, 0.33]], thickness: 0.06, sides: 8, mirror: true, color: "#9c4f1f"}
    - {shape: tube, points: [[0.27, 0.02, -0.34], [0.27, 0.52, -0.18]], thickness: 0.06, sides: 8, mirror: true, color: "#9c4f1f"}
    - {shape: box, size: [0.61, 0.065, 0.065], at: [0, 0.69, -0.27], copies: 2, step: [0, -0.41, 0.68], color: "#c9772f"}
  _goods_gore:  # An eighth of a parasol.
    - {shape: slab, points: [[0, 0], [-0.165, -0.44], [0, -0.48], [0.165, -0.44]], thickness: 0.02, round: 0.025, turn: [-62, 0, 0], at: [0, 0.2, 0]}
  _goods_parasol:
    - {use: _goods_gore, copies: 4, spin: [0, 90, 0], color: "#f5303f"}
    - {use: _goods_gore, turn: [0, 45, 0], copies: 4, spin: [0, 90, 0], color: "#ffffff"}
    - {size: 0.09, at: [0, 0.22, 0], color: "#ffc714"}
    - {shape: cylinder, size: [0.05, 0.98, 0.05], at: [0, -0.38, 0], color: "#9c4f1f"}
  deck_chair:
    - {use: _goods_chair, size: [1, 0.88, 0.92], turn: [0, -35, 0], at: [-0.06, 0, 0.07]}
    - {use: _goods_parasol, turn: [-6, 0, 14], at: [0.1, 0.85, -0.24]}

  # Music
  _goods_maraca:
    - {size: [0.42, 0.48, 0.42], sides: 20, at: [0, 0.6, 0], color: "#f5303f", gloss: 0.6}
    - {shape: cylinder, size: [0.43, 0.13, 0.43], sides: 20, at: [0, 0.6, 0], color: "#ffd21f", gloss: 0.4}
    - {shape: ring, size: 0.44, thickness: 0.09, sides: 20, at: [0, 0.53, 0], copies: 2, step: [0, 0.14, 0], color: "#14b85c"}
    - {size: 0.07, sides: 8, at: [0, 0.6, 0.2], copies: 9, spin: [0, 40, 0], color: "#1f6fe8"}
    - {shape: lathe, curved: true, points: [[0.02, -0.02], [0.065, 0.04], [0.05, 0.16], [0.04, 0.3], [0.08, 0.4]], color: "#9c4f1f", color_to: "#d9862b"}
  maraca:
    - {use: _goods_maraca, size: [1.15, 1.05, 1.15], turn: [-25, 0, -38], at: [-0.26, 0.05, 0.15]}
  _goods_drum:
    - {shape: lathe, curved: true, points: [[0.16, 0], [0.21, 0.2], [0.225, 0.42]], sides: 20, color: "#b82a18", color_to: "#f2641f", gloss: 0.4}
    - {shape: cylinder, size: [0.45, 0.06, 0.45], sides: 20, at: [0, 0.45, 0], color: "#fff3d6"}
    - {shape: ring, size: 0.5, thickness: 0.12, sides: 20, at: [0, 0.41, 0], color: "#0fa8b8", gloss: 0.5}
    - {shape: ring, size: 0.39, thickness: 0.15, sides: 20, at: [0, 0.04, 0], color: "#0fa8b8", gloss: 0.5}
    - {shape: tube, points: [[0, 0.39, 0.23], [0.095, 0.14, 0.18]], thickness: 0.035, sides: 6, copies: 6, spin: [0, 60, 0], mirror: true, color: "#ffdc4a"}  # lacing
  bongo:
    - {use: _goods_drum, size: [0.98, 1.12, 0.98], at: [-0.19, 0, -0.06]}
    - {use: _goods_drum, size: [0.8, 0.92, 0.8], at: [0.23, 0, 0.1]}
    - {shape: box, size: [0.2, 0.12, 0.12], at: [0.03, 0.22, 0.02], color: "#743610"}
  _goods_ukulele:
    - {shape: cylinder, size: [0.54, 0.14, 0.48], sides: 24, turn: [90, 0, 0], at: [0, 0.24, 0], color: "#8f3d14"}
    - {shape: cylinder, size: [0.41, 0.14, 0.36], sides: 24, turn: [90, 0, 0], at: [0, 0.52, 0], color: "#8f3d14"}
    - {shape: cylinder, size: [0.48, 0.02, 0.42], sides: 24, turn: [90, 0, 0], at: [0, 0.24, 0.07], color: "#ff9420"}
    - {shape: cylinder, size: [0.35, 0.02, 0.3], sides: 24, turn: [90, 0, 0], at: [0, 0.52, 0.07], color: "#ff9420"}
    - {shape: cylinder, size: [0.22, 0.02, 0.22], sides: 20, turn: [90, 0, 0], at: [0, 0.42, 0.075], color: "#12c2c9"}
    - {shape: cylinder, size: [0.16, 0.02, 0.16], turn: [90, 0, 0], at: [0, 0.42, 0.08], color: "#3a1a0c"}  # sound hole
    - {shape: box, size: [0.12, 0.46, 0.07], at: [0, 0.77, 0.06], color: "#5e2a10"}
    - {shape: box, size: [0.18, 0.2, 0.08], round: 0.04, at: [0, 1.07, 0.05], color: "#f07d18"}
    - {size: 0.07, at: [0.12, 1.03, 0.05], copies: 2, step: [0, 0.09, 0], mirror: true, color: "#12c2c9", gloss: 0.6}  # pegs
    - {shape: box, size: [0.22, 0.06, 0.05], at: [0, 0.19, 0.09], color: "#5e2a10"}
    - {shape: box, size: [0.011, 0.82, 0.01], at: [-0.039, 0.61, 0.105], copies: 4, step: [0.026, 0, 0], color: "#fff3d6"}
  ukulele:
    - {use: _goods_ukulele, size: [1.15, 1, 1.1], turn: [-22, -14, -35], at: [-0.29, 0.04, 0.12]}
  _goods_pan:  # A shallow bowl of bright steel, with its rim at the origin.
    - {shape: lathe, points: [[0.4, -0.1], [0.4, 0], [0.37, 0], [0.25, -0.04], [0, -0.06]], sides: 24, color: "#4a6a9c", color_to: "#7f9cc4", gloss: 0.6}
    - {shape: ring, size: 0.86, thickness: 0.08, sides: 24, color: "#f2f8ff", gloss: 0.9}
    - {size: [0.2, 0.05, 0.19], turn: [-14, 0, 0], at: [0, -0.03, 0.245], copies: 6, spin: [0, 60, 0], color: "#f2f8ff", gloss: 0.9, glow: 0.2}  # notes
    - {size: [0.17, 0.05, 0.17], at: [0, -0.05, 0], color: "#f2f8ff", gloss: 0.9}
  steel_drum:   # A painted oil barrel, and two mallets.
    - {use: _goods_pan, size: 0.9, at: [0, 0.58, 0]}
    - {shape: cylinder, size: [0.73, 0.17, 0.73], sides: 24, at: [0, 0.43, 0], color: "#f5303f", gloss: 0.4}
    - {shape: cylinder, size: [0.73, 0.17, 0.73], sides: 24, at: [0, 0.26, 0], color: "#ffd21f", gloss: 0.4}
    - {shape: cylinder, size: [0.73, 0.17, 0.73], sides: 24, at: [0, 0.09, 0], color: "#14c864", gloss: 0.4}
    - {shape: ring, size: 0.78, thickness: 0.06, sides: 24, at: [0, 0.03, 0], color: "#dcebfa", gloss: 0.9}
    - {shape: tube, points: [[-0.13, 0.66, 0], [0.22, 1.02, -0.05]], thickness: 0.06, sides: 8, copies: 2, step: [0.24, -0.04, 0.08], color: "#a8561f"}
    - {size: 0.18, at: [-0.13, 0.66, 0], copies: 2, step: [0.24, -0.04, 0.08], color: "#f5303f", gloss: 0.5}
  _goods_horn:  # Its mouth is up.
    - {shape: lathe, curved: true, points: [[0.05, 0], [0.09, 0.18], [0.18, 0.33], [0.34, 0.43], [0.31, 0.43], [0.15, 0.35], [0, 0.24]], sides: 12, color: "#b85a00", color_to: "#ffc714", gloss: 0.7}
    - {shape: ring, size: 0.72, thickness: 0.08, sides: 24, at: [0, 0.43, 0], color: "#ffd633", gloss: 0.9}
    - {size: [0.22, 0.04, 0.22], at: [0, 0.33, 0], color: "#5e2a10"}  # throat
  _goods_note:
    - {size: [0.13, 0.1, 0.07], turn: [0, 0, 20], color: "#9a3cff"}
    - {shape: tube, points: [[0.05, 0, 0], [0.05, 0.22, 0]], thickness: 0.035, sides: 6, color: "#9a3cff"}
    - {size: [0.14, 0.06, 0.04], turn: [0, 0, -35], at: [0.1, 0.18, 0], color: "#9a3cff"}
  gramophone:
    - {shape: box, size: [0.64, 0.24, 0.64], round: 0.03, turn: [0, 35, 0], at: [0, 0.15, 0], color: "#7d2418", color_to: "#b8432a", gloss: 0.4}
    - {shape: box, size: [0.7, 0.05, 0.7], turn: [0, 35, 0], at: [0, 0.025, 0], copies: 2, step: [0, 0.235, 0], color: "#e89a1a", gloss: 0.5}
    - {shape: cylinder, size: [0.58, 0.035, 0.58], sides: 24, at: [0, 0.3, 0.02], color: "#241f33", gloss: 0.6}  # record
    - {shape: cylinder, size: [0.2, 0.04, 0.2], at: [0, 0.305, 0.02], color: "#f5303f"}
    - {shape: tube, curved: true, points: [[0.3, 0.28, -0.1], [0.37, 0.46, -0.16], [0.32, 0.63, -0.2], [0.17, 0.73, -0.18]], thickness: [0.08, 0.11], color: "#f5a400", gloss: 0.7}
    - {use: _goods_horn, turn: [64, -42, 0], at: [0.19, 0.72, -0.2]}
    - {shape: tube, points: [[0.18, 0.15, 0.25], [0.25, 0.15, 0.36], [0.32, 0.1, 0.34], [0.38, 0.1, 0.43]], thickness: 0.05, sides: 8, color: "#ffd633", gloss: 0.6}  # crank
    - {use: _goods_note, turn: [-30, 0, -10], at: [0.38, 0.95, 0]}

  # Winter
  _goods_flake:
    - {shape: box, size: [0.095, 0.38, 0.06], round: 0.03, at: [0, 0.19, 0], copies: 6, spin: [0, 0, 60], color: "#38b8ff", color_to: "#1a8cf5", gloss: 0.6, glow: 0.2}
    - {shape: box, size: [0.075, 0.16, 0.055], round: 0.03, turn: [0, 0, -55], at: [0.055, 0.255, 0], copies: 6, spin: [0, 0, 60], mirror: true, color: "#2aa5fa", gloss: 0.6, glow: 0.2}
    - {shape: box, size: [0.028, 0.33, 0.03], at: [0, 0.18, 0.025], copies: 6, spin: [0, 0, 60], color: "#e8fbff", glow: 0.6}
    - {shape: cylinder, size: [0.2, 0.09, 0.2], sides: 6, turn: [90, 0, 0], color: "#d2f5ff", glow: 0.4}
  snowflake:
    - {use: _goods_flake, turn: [-28, 0, 0], at: [0, 0.35, 0.03]}
  _goods_bow:
    - {shape: ring, size: [0.25, 0.5, 0.17], thickness: 0.24, turn: [90, 0, 0], at: [0.12, 0, 0], color: "#ffc714", gloss: 0.5}
  _goods_ribbon:
    - {use: _goods_bow, turn: [0, 0, 25], mirror: true}
    - {size: 0.11, at: [0, 0, 0.03], color: "#ffc714", gloss: 0.5}
    - {shape: box, size: [0.07, 0.2, 0.03], turn: [0, 0, 32], at: [0.07, -0.1, 0.03], mirror: true, color: "#ffc714"}
  _goods_cane:
    - {shape: tube, points: [[0, 0, 0], [0, 0.7, 0]], thickness: 0.16, color: "#ffffff", gloss: 0.6}
    - {shape: cylinder, size: [0.168, 0.09, 0.168], at: [0, 0.04, 0], copies: 4, step: [0, 0.175, 0], color: "#ee1c32", gloss: 0.6}
    - {use: _goods_crook, at: [-0.18, 0.7, 0]}
    - {use: _goods_ribbon, size: 0.95, at: [0, 0.36, 0.09], color: "#14b04e"}
  _goods_crook:
    - {shape: tube, points: [[0.18, 0, 0], [0.174, 0.047, 0], [0.156, 0.09, 0]], thickness: 0.168, copies: 4, spin: [0, 0, 58], color: "#ee1c32", gloss: 0.6}
    - {shape: tube, points: [[0.18, 0, 0], [0.174, 0.047, 0], [0.156, 0.09, 0], [0.127, 0.127, 0]], thickness: 0.16, turn: [0, 0, 22], copies: 3, spin: [0, 0, 58], color: "#ffffff", gloss: 0.6}
    - {size: 0.168, at: [-0.165, -0.075, 0], color: "#ee1c32", gloss: 0.6}
  candy_cane:
    - {use: _goods_cane, size: [1.2, 1.02, 1.2], turn: [-25, 0, -20], at: [-0.08, 0.03, 0.15]}
  _goods_box:
    - {shape: box, size: [0.58, 0.46, 0.58], at: [0, 0.23, 0], color: "#c9122e", color_to: "#ee1c32", gloss: 0.3}
    - {shape: box, size: [0.65, 0.14, 0.65], round: 0.03, at: [0, 0.49, 0], color: "#ff3848", gloss: 0.4}
    - {shape: box, size: [0.14, 0.46, 0.6], at: [0, 0.23, 0], copies: 2, spin: [0, 90, 0], color: "#ffc714", gloss: 0.5}
    - {shape: box, size: [0.14, 0.16, 0.67], at: [0, 0.49, 0], copies: 2, spin: [0, 90, 0], color: "#ffc714", gloss: 0.5}
  present:
    - {use: _goods_box, turn: [0, 40, 0]}
    - {use: _goods_ribbon, size: 1.35, turn: [-30, 0, 0], at: [0, 0.64, 0]}
  snowman:
    - {size: [0.98, 0.14, 0.76], sides: 20, at: [0, 0.04, 0], color: "#5cc4fa"}
    - {size: [0.66, 0.58, 0.62], sides: 20, at: [0, 0.3, 0], color: "#c2e4ff", color_to: "#ffffff", glow: 0.15}
    - {size: 0.47, sides: 20, at: [0, 0.75, 0.03], color: "#e3f3ff", color_to: "#ffffff", glow: 0.25}
    - {shape: ring, size: 0.52, thickness: 0.22, at: [0, 0.55, 0.04], color: "#ee1c32"}  # scarf
    - {shape: box, size: [0.12, 0.26, 0.05], turn: [-20, 25, 12], at: [0.17, 0.42, 0.28], color: "#ee1c32"}
    - {shape: cylinder, size: [0.46, 0.04, 0.46], sides: 20, turn: [-20, 0, -8], at: [0.02, 0.96, -0.03], color: "#2c2f57"}
    - {shape: cylinder, size: [0.28, 0.22, 0.28], taper: 1.1, turn: [-20, 0, -8], at: [0.035, 1.07, -0.07], color: "#2c2f57", color_to: "#454a85"}
    - {shape: cylinder, size: [0.3, 0.07, 0.3], turn: [-20, 0, -8], at: [0.027, 1.01, -0.048], color: "#14b04e"}
    - {size: 0.065, at: [0.085, 0.85, 0.215], mirror: true, color: "#1c1a38", gloss: 0.8}
    - {shape: cone, size: [0.09, 0.22, 0.09], turn: [80, -40, 0], at: [-0.06, 0.79, 0.33], color: "#ff7a12"}
    - {size: [0.08, 0.06, 0.04], turn: [0, 35, 0], at: [0.14, 0.77, 0.21], mirror: true, color: "#ff9db0"}  # cheeks
    - {size: 0.07, at: [0, 0.41, 0.285], copies: 2, step: [0, -0.13, 0.02], color: "#2c2f57"}
    - {shape: tube, points: [[0.27, 0.42, 0], [0.42, 0.55, 0.03], [0.46, 0.7, 0.03]], thickness: 0.055, sides: 8, mirror: true, color: "#7d3f17"}
    - {shape: tube, points: [[0.41, 0.54, 0.03], [0.52, 0.57, 0.03]], thickness: 0.045, sides: 8, mirror: true, color: "#7d3f17"}

  # Summer
  _goods_lolly:
    - {shape: box, size: [0.1, 0.3, 0.05], round: 0.025, at: [0, 0.14, 0], color: "#c9803a"}
    - {shape: box, size: [0.38, 0.13, 0.16], round: 0.04, at: [0, 0.29, 0], color: "#22c44e", gloss: 0.5}
    - {shape: box, size: [0.37, 0.1, 0.155], round: 0.02, at: [0, 0.36, 0], color: "#f0ffe0"}
    - {shape: slab, curved: true, points: [[-0.17, 0.4], [0.17, 0.4], [0.18, 0.52], [0.17, 0.71], [0.09, 0.81], [-0.09, 0.81], [-0.17, 0.71], [-0.18, 0.52]], thickness: 0.11, round: 0.03, color: "#ff5577", color_to: "#f51f4b", gloss: 0.5}
    - {size: [0.04, 0.07, 0.03], at: [0.08, 0.52, 0.08], copies: 2, step: [-0.01, 0.17, 0], mirror: true, color: "#3a1a24"}  # melon seeds
    - {size: [0.04, 0.07, 0.03], at: [0, 0.6, 0.085], color: "#3a1a24"}
  ice_lolly:
    - {use: _goods_lolly, size: [1.15, 1.03, 1.1], turn: [-24, -15, -24], at: [-0.18, 0.02, 0.12]}
  _goods_vane:
    - {shape: slab, points: [[0, 0], [0, 0.42], [0.17, 0.17]], thickness: 0.015, round: 0.005}
    - {shape: slab, points: [[0, 0], [0, 0.42], [-0.13, 0.13]], thickness: 0.015, round: 0.015, turn: [0, 35, 0]}
  _goods_wheel:
    - {use: _goods_vane, color: "#f5303f"}
    - {use: _goods_vane, turn: [0, 0, 90], color: "#1f8fff"}
    - {use: _goods_vane, turn: [0, 0, 180], color: "#ff9d12"}
    - {use: _goods_vane, turn: [0, 0, 270], color: "#1cc25a"}
    - {size: 0.13, at: [0, 0, 0.05], color: "#ffffff", gloss: 0.6}
  pinwheel:
    - {shape: tube, points: [[-0.1, 0, 0.12], [0.03, 0.62, -0.08]], thickness: 0.07, color: "#9a3cff"}
    - {use: _goods_wheel, size: 1.12, turn: [-28, 0, 18], at: [0.03, 0.65, 0]}
  _goods_kite:
    - {shape: slab, points: [[0, 0], [0, 0.3], [-0.33, 0]], thickness: 0.02, round: 0.01, color: "#f5303f"}
    - {shape: slab, points: [[0, 0], [0, 0.3], [0.33, 0]], thickness: 0.02, round: 0.01, color: "#ffb310"}
    - {shape: slab, points: [[0, 0], [0, -0.52], [-0.33, 0]], thickness: 0.02, round: 0.01, color: "#1f8fff"}
    - {shape: slab, points: [[0, 0], [0, -0.52], [0.33, 0]], thickness: 0.02, round: 0.01, color: "#1cc25a"}
    - {shape: box, size: [0.035, 0.84, 0.04], at: [0, -0.11, 0.02], color: "#ffffff"}
    - {shape: box, size: [0.68, 0.035, 0.04], at: [0, 0, 0.02], color: "#ffffff"}
  _goods_tie:
    - {shape: slab, points: [[-0.01, 0], [0.11, 0.07], [0.11, -0.07]], thickness: 0.02, mirror: true}
  kite:
    - {use: _goods_kite, size: 1.05, turn: [-25, 0, -32], at: [0.12, 0.76, -0.08]}
    - {shape: tube, curved: true, points: [[-0.16, 0.35, 0.11], [-0.34, 0.22, 0.15], [-0.3, 0.09, 0.2], [-0.05, 0.08, 0.22], [0.18, 0.13, 0.2], [0.38, 0.09, 0.2]], thickness: 0.04, sides: 8, color: "#6a32c9"}
    - {use: _goods_tie, turn: [-25, 0, -20], at: [-0.35, 0.19, 0.19], color: "#ff2f78"}
    - {use: _goods_tie, turn: [-25, 0, 95], at: [-0.05, 0.1, 0.24], color: "#ff8a12"}
    - {use: _goods_tie, turn: [-25, 0, 85], at: [0.25, 0.13, 0.23], color: "#1f8fff"}
  _goods_rocket:
    - {shape: cylinder, size: [0.32, 0.52, 0.32], sides: 20, at: [0, 0.26, 0], color: "#ee1c32", gloss: 0.4}
    - {shape: cylinder, size: [0.33, 0.09, 0.33], sides: 20, at: [0, 0.14, 0], copies: 2, step: [0, 0.19, 0], color: "#ffffff"}
    - {shape: cone, size: [0.48, 0.34, 0.48], sides: 20, at: [0, 0.67, 0], color: "#2a4fe8", color_to: "#3fb0ff", gloss: 0.5}
    - {use: _goods_star, size: 0.17, turn: [-35, 0, 0], at: [0, 0.62, 0.17]}
    - {shape: slab, points: [[0.14, 0.24], [0.29, 0.06], [0.29, -0.09], [0.14, 0.01]], thickness: 0.04, mirror: true, color: "#2a4fe8"}  # fins
    - {size: [0.22, 0.36, 0.2], at: [0, -0.08, 0], color: "#ff5a12", color_to: "#ffe22e", glow: 0.7}  # flame
    - {shape: cone, size: [0.18, 0.22, 0.16], turn: [0, 0, 180], at: [0, -0.28, 0], color: "#ff6a12", color_to: "#f5303f", glow: 0.7}
  _goods_burst:
    - {shape: tube, points: [[0, 0.14, 0], [0, 0.4, 0], [0, 0.5, 0]], thickness: [0.03, 0.15, 0.04], sides: 6, copies: 9, spin: [0, 0, 40], glow: 0.6}
  firework:
    - {use: _goods_burst, size: 0.52, turn: [-32, 0, 0], at: [-0.27, 0.88, -0.15], color: "#ff2f9a"}
    - {use: _goods_burst, size: 0.38, turn: [-32, 0, 0], at: [0.34, 0.3, 0.1], color: "#9a3cff"}
    - {use: _goods_rocket, size: 1.05, turn: [-18, 0, -28], at: [-0.1, 0.36, 0.1]}
    - {use: _goods_star, size: 0.18, turn: [-32, 0, 15], at: [-0.44, 0.42, 0.1], copies: 2, step: [0.5, -0.33, 0.15], color: "#12b8f5"}
