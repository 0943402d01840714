# The buildings of Firefly Marsh, Penguin Rock and Starfall Atoll, with their ruins.
models:
  _building_lit_window:
    - {shape: box, size: [1, 1, 0.2], round: 0.08, color: "#7a4020"}
    - {shape: box, size: [0.78, 0.78, 0.26], color: "#ffa818", color_to: "#fff08a", glow: 1}
    - {shape: box, size: [0.08, 0.8, 0.3], copies: 2, spin: [0, 0, 90], color: "#7a4020"}
  _building_porthole:
    - {shape: ring, thickness: 0.17, turn: [90, 0, 0], at: [0, 0, 0.06], color: "#8f5226"}
    - {shape: cylinder, size: [0.84, 0.24, 0.84], turn: [90, 0, 0], color: "#ffa818", color_to: "#fff08a", glow: 1}
    - {shape: box, size: [0.07, 0.8, 0.3], copies: 2, spin: [0, 0, 90], color: "#8f5226"}
  _building_lit_door:
    - {use: _island_arch, size: [1, 1, 0.08], color: "#7a4020"}
    - {shape: slab, points: [[-0.37, 0], [0.37, 0], [0.37, 0.6], [0.3, 0.76], [0.17, 0.86], [0, 0.89], [-0.17, 0.86], [-0.3, 0.76], [-0.37, 0.6]], thickness: 0.095, round: 0, color: "#ff9a18", color_to: "#ffe870", glow: 0.95}
  _building_lamp:
    - {shape: ball, size: [1, 1.05, 1], color: "#ff8a18", color_to: "#fff08a", glow: 0.95}
    - {shape: cylinder, size: [0.5, 0.16, 0.5], at: [0, -0.5, 0], copies: 2, step: [0, 1, 0], color: "#d8342e"}
  _building_reeds:
    - {use: _island_tuft, size: 0.6}
    - {shape: cylinder, size: [0.016, 0.26, 0.016], at: [-0.03, 0.13, 0.02], copies: 2, step: [0.06, 0.05, -0.04], sides: 6, color: "#3c9a3a"}
    - {shape: ball, size: [0.05, 0.13, 0.05], at: [-0.03, 0.27, 0.02], copies: 2, step: [0.06, 0.05, -0.04], sides: 8, color: "#8a4420"}
  _building_snow_roof:
    - {shape: box, size: [0.58, 0.11, 1.02], at: [0.245, 0.3, 0], turn: [0, 0, -40], mirror: true, round: 0.05, color: "#d8ecff", color_to: "#ffffff", glow: 0.4}
    - {shape: ball, size: [0.24, 0.12, 0.27], at: [0.42, 0.155, -0.37], turn: [0, 0, -40], copies: 4, step: [0, 0, 0.247], mirror: true, color: "#d8ecff", glow: 0.4}
    - {shape: box, size: [0.18, 0.13, 1.03], at: [0, 0.47, 0], round: 0.06, color: "#ffffff", glow: 0.4}
  _building_snow_cap:
    - {shape: ball, size: [0.92, 0.56, 0.92], sides: 20, color: "#d8ecff", color_to: "#ffffff", glow: 0.4}
    - {shape: ball, size: [0.28, 0.24, 0.32], at: [0.39, -0.03, 0], turn: [0, 0, -40], copies: 9, spin: [0, 40, 0], color: "#d8ecff", color_to: "#f4faff", glow: 0.4}
  _building_drift:
    - {shape: ball, size: [0.26, 0.13, 0.22], at: [0, 0.03, 0], color: "#cfe6fa", color_to: "#ffffff", glow: 0.35}
    - {shape: ball, size: [0.16, 0.09, 0.15], at: [0.1, 0.02, -0.08], color: "#cfe6fa", color_to: "#ffffff", glow: 0.35}
  _building_penguin:
    - {shape: ball, size: [0.7, 1, 0.62], at: [0, 0.5, 0], color: "#1c2648", color_to: "#34467c", gloss: 0.4}
    - {shape: ball, size: [0.52, 0.76, 0.4], at: [0, 0.48, 0.17], color: "#ffffff", glow: 0.45}
    - {shape: ball, size: 0.1, at: [0.11, 0.72, 0.31], mirror: true, sides: 8, color: "#141a30"}
    - {shape: cone, size: [0.17, 0.18, 0.12], at: [0, 0.63, 0.42], turn: [90, 0, 0], color: "#ff9a18"}
    - {shape: ball, size: [0.14, 0.48, 0.24], at: [0.38, 0.45, 0], turn: [0, 0, 32], mirror: true, color: "#1c2648"}
    - {shape: ball, size: [0.24, 0.1, 0.3], at: [0.15, 0.04, 0.18], mirror: true, color: "#ff9a18"}
  _building_star:
    - {shape: slab, points: [[0, 0.5], [0.15, 0.2], [0.48, 0.15], [0.24, -0.08], [0.29, -0.4], [0, -0.25], [-0.29, -0.4], [-0.24, -0.08], [-0.48, 0.15], [-0.15, 0.2]], thickness: 0.08, round: 0.07, color: "#ffb818", color_to: "#fff07a", gloss: 0.5, glow: 0.7}
  _building_crack:
    - {shape: slab, points: [[-0.3, 0.5], [0.3, 0.5], [0.05, 0.2], [0.25, -0.05], [-0.05, -0.5], [0.02, -0.08], [-0.22, 0.18]], thickness: 0.3, round: 0, color: "#3d352f", gloss: 0}
  _building_hole:
    - {shape: slab, points: [[-0.5, 0.05], [-0.28, 0.18], [-0.25, 0.45], [0.02, 0.3], [0.3, 0.5], [0.3, 0.18], [0.5, -0.05], [0.25, -0.16], [0.15, -0.48], [-0.08, -0.25], [-0.35, -0.38]], thickness: 0.25, round: 0, color: "#3d352f", gloss: 0}
  _building_boarded_door:
    - {use: _island_arch, size: [1, 1, 0.08], color: "#3d352f"}
    - {shape: box, size: [1.35, 0.16, 0.03], at: [0, 0.55, 0.05], turn: [0, 0, 16], color: "#cfc0a6"}
    - {shape: box, size: [1.35, 0.16, 0.03], at: [0, 0.3, 0.06], turn: [0, 0, -14], color: "#a8927a"}
  _ferry_hull:
    - {shape: slab, points: [[-0.3, -0.1], [-0.26, -0.135], [0.12, -0.135], [0.27, -0.085], [0.36, 0], [0.27, 0.085], [0.12, 0.135], [-0.26, 0.135], [-0.3, 0.1]], thickness: 1, round: 0, turn: [-90, 0, 0], color: "#ffffff"}
  _ferry_wheel:
    - {shape: ring, thickness: 0.15, turn: [90, 0, 0], color: "#ffc828"}
    - {shape: box, size: [0.1, 1.08, 0.24], copies: 4, spin: [0, 0, 45], color: "#ffc828"}
    - {shape: ball, size: 0.34, at: [0, 0, 0.06], color: "#f0483e"}
  _ferry_boat:
    - {use: _ferry_hull, size: [1, 0.11, 1], at: [0, 0.055, 0], color: "#f0483e"}
    - {use: _ferry_hull, size: [1.05, 0.025, 1.08], at: [0, 0.12, 0], color: "#fffaf0"}
    - {shape: box, size: [0.38, 0.15, 0.19], at: [-0.03, 0.2, 0], color: "#fff0c8", glow: 0.3}
    - {use: _building_porthole, size: 0.085, at: [0.01, 0.195, 0.095], copies: 2, step: [0.095, 0, 0]}
    - {use: _building_lit_window, size: [0.13, 0.09, 0.09], at: [0.16, 0.195, 0], turn: [0, 90, 0]}
    - {shape: box, size: [0.42, 0.03, 0.22], at: [-0.03, 0.285, 0], round: 0.015, color: "#19bfc4"}
    - {shape: cylinder, size: [0.09, 0.14, 0.09], at: [0.06, 0.36, 0], color: "#f0483e"}
    - {shape: cylinder, size: [0.11, 0.04, 0.11], at: [0.06, 0.43, 0], color: "#2a2f55"}
    - {use: _ferry_wheel, size: 0.22, at: [-0.15, 0.115, 0.155]}
  ferry_landing:
    - {use: _ferry_landing, turn: [0, -45, 0]}
  _ferry_landing:
    - {shape: box, size: [0.92, 0.05, 0.88], at: [0, 0.02, 0], round: 0.025, color: "#2f8f45"}
    - {shape: box, size: [0.86, 0.05, 0.6], at: [0, 0.028, 0.11], round: 0.025, color: "#14a0b8", color_to: "#38d0dc", gloss: 0.6, glow: 0.2}
    - {use: _island_deck, size: [0.86, 1, 0.42], at: [0, 0.27, -0.2]}
    - {shape: cylinder, size: [0.075, 0.34, 0.075], at: [0.4, 0.17, 0.01], mirror: true, copies: 2, step: [0, 0, -0.4], color: "#6b3a1c", color_to: "#c9803a"}
    - {shape: box, size: [0.38, 0.38, 0.3], at: [-0.2, 0.46, -0.24], color: "#f0902e", color_to: "#ffc45a"}  # the ticket booth
    - {use: _building_lit_window, size: [0.24, 0.18, 0.18], at: [-0.2, 0.53, -0.09]}
    - {use: _building_lit_door, size: [0.17, 0.27, 0.4], at: [-0.01, 0.27, -0.24], turn: [0, 90, 0]}
    - {shape: slab, points: [[-0.19, 0], [0.19, 0], [0, 0.2]], thickness: 0.3, at: [-0.2, 0.65, -0.24], round: 0, color: "#ffc45a"}
    - {use: _island_gable, size: [0.52, 0.6, 0.4], at: [-0.2, 0.62, -0.24], color: "#8a4ad8"}
    - {use: _island_flag, at: [-0.2, 0.88, -0.24], turn: [0, 45, 0]}
    - {shape: tube, points: [[0.4, 0.3, -0.39], [0.4, 0.76, -0.39], [0.38, 0.86, -0.31], [0.35, 0.8, -0.22]], curved: true, thickness: 0.045, sides: 8, color: "#8f5226"}
    - {use: _building_lamp, size: 0.16, at: [0.35, 0.71, -0.22]}
    - {use: _island_buoy, size: 0.19, at: [0.45, 0.2, -0.19], turn: [0, 90, 0]}
    - {use: _ferry_boat, size: 1.2, at: [0.01, 0.04, 0.23]}
    - {use: _building_reeds, size: 0.8, at: [-0.45, 0.03, 0.38]}
  ferry_landing_ruin:
    - {use: _ferry_landing_ruin, turn: [0, -45, 0]}
  _ferry_wreck:
    - {use: _ferry_hull, size: [1, 0.13, 1], at: [0, 0.055, 0], color: "#9a7466"}
    - {use: _ferry_hull, size: [1.05, 0.025, 1.08], at: [0, 0.12, 0], color: "#cfc0a6"}
    - {use: _ferry_hull, size: [0.9, 0.03, 0.8], at: [0, 0.122, 0], color: "#4d433a"}
    - {use: _island_stump, size: [0.3, 0.27, 0.17], at: [-0.05, 0, 0], color: "#e6dcc4"}
    - {shape: ball, size: [0.065, 0.065, 0.02], at: [-0.02, 0.185, 0.087], copies: 2, step: [0.08, 0, 0], color: "#3d352f"}
    - {shape: cylinder, size: [0.09, 0.18, 0.09], at: [0.04, 0.32, 0], turn: [0, 0, -25], color: "#9a7466", color_to: "#5a4a42"}
    - {use: _ferry_wheel, size: 0.23, at: [-0.17, 0.13, 0.16], turn: [10, 0, 0], color: "#b89c68"}
  _ferry_landing_ruin:
    - {shape: box, size: [0.88, 0.04, 0.8], at: [0, 0.015, 0.02], round: 0.02, color: "#6f7668", gloss: 0}
    - {use: _island_broken_deck, size: [0.84, 1, 0.42], at: [0, 0.22, -0.2], turn: [0, 0, -8]}
    - {use: _island_stump, size: [0.07, 0.3, 0.07], at: [0.4, 0, 0], turn: [0, 0, -6], mirror: true, copies: 2, step: [0, 0, -0.38]}
    - {use: _island_broken_wall, size: [0.38, 0.32, 1], at: [-0.2, 0.24, -0.38]}
    - {use: _island_broken_front, size: [0.38, 0.4, 1], at: [-0.2, 0.24, -0.1]}
    - {shape: box, size: [0.36, 0.04, 0.1], at: [0, 0.4, -0.36], turn: [0, 0, -52], copies: 3, step: [0.01, -0.015, 0.1], color: "#857888"}
    - {shape: tube, points: [[0.36, 0.15, -0.37], [0.39, 0.52, -0.37], [0.42, 0.58, -0.28], [0.42, 0.5, -0.22]], thickness: 0.04, sides: 6, color: "#75624f"}
    - {use: _ferry_wreck, size: 1.2, at: [0.03, 0.07, 0.24], turn: [-4, 10, 12]}
    - {use: _island_litter}
  _mushroom_inn_spot:
    - {shape: ball, size: [0.17, 0.04, 0.17], color: "#fffaf0", glow: 0.35}
  _mushroom_inn_dome:
    - {shape: lathe, points: [[0.4, 0], [0.49, 0.04], [0.47, 0.15], [0.36, 0.31], [0.19, 0.42], [0, 0.45]], curved: true, sides: 24, color: "#d81e3c", color_to: "#ff5a48", gloss: 0.45}
  _mushroom_inn_spots:
    - {use: _mushroom_inn_spot, size: 0.85, at: [0, 0.16, 0.462], turn: [64, 0, 0], copies: 7, spin: [0, 51.4, 0]}
    - {use: _mushroom_inn_spot, at: [0.28, 0.368, 0], turn: [0, 0, -34], copies: 4, spin: [0, 90, 0]}
  _mushroom_inn_cap:
    - {use: _mushroom_inn_dome}
    - {use: _mushroom_inn_spots}
  _mushroom_inn_sprout:
    - {shape: cylinder, size: [0.42, 0.7, 0.42], at: [0, 0.35, 0], taper: 0.75, color: "#fff0c8", glow: 0.3}
    - {use: _mushroom_inn_dome, at: [0, 0.65, 0], color: "#a04ae8"}
    - {use: _mushroom_inn_spots, at: [0, 0.65, 0]}
  mushroom_inn:
    - {use: _mushroom_inn, turn: [0, -45, 0]}
  _mushroom_inn:
    - {shape: cylinder, size: [0.92, 0.05, 0.92], at: [0, 0.025, 0], sides: 20, taper: 0.94, color: "#1f8f45", color_to: "#5cc844"}
    - {shape: lathe, points: [[0.27, 0.03], [0.32, 0.18], [0.28, 0.45], [0.21, 0.76]], curved: true, sides: 20, color: "#f5c98a", color_to: "#fff6dc", glow: 0.3}
    - {use: _mushroom_inn_cap, at: [0, 0.72, 0], turn: [-7, 45, 0]}
    - {use: _building_lit_door, size: [0.22, 0.32, 1], at: [0.06, 0.05, 0.285], turn: [0, 12, 0]}
    - {use: _building_porthole, size: 0.17, at: [0.305, 0.29, 0.05], turn: [-5, 80, 0]}
    - {use: _building_porthole, size: 0.13, at: [0.19, 0.49, 0.19], turn: [-10, 45, 0]}
    - {use: _building_lit_door, size: [0.19, 0.21, 2.2], at: [0.255, 0.91, 0.255], turn: [0, 45, 0]}  # the attic window
    - {shape: cylinder, size: [0.09, 0.22, 0.09], at: [0.1, 1.15, -0.26], color: "#7f8fa8", color_to: "#cdd5df"}  # the chimney
    - {shape: cone, size: [0.16, 0.09, 0.16], at: [0.1, 1.3, -0.26], color: "#8f5226"}
    - {shape: tube, points: [[-0.17, 0.55, 0.17], [-0.4, 0.55, 0.4]], thickness: 0.035, sides: 6, color: "#7a4020"}
    - {use: _mushroom_inn_sign, at: [-0.32, 0.42, 0.33], turn: [0, 45, 0]}
    - {use: _mushroom_inn_sprout, size: 0.3, at: [0.38, 0.03, -0.2], turn: [0, 0, -10]}
    - {use: _mushroom_inn_sprout, size: 0.17, at: [0.41, 0.03, 0.12]}
    - {shape: ball, size: [0.22, 0.06, 0.14], at: [0.08, 0.05, 0.4], color: "#aab4c4"}
  _mushroom_inn_sign:
    - {shape: box, size: [0.19, 0.19, 0.03], color: "#12808f"}
    - {shape: box, size: [0.02, 0.06, 0.02], at: [0.06, 0.11, 0], mirror: true, color: "#7a4020"}
    - {shape: box, size: [0.08, 0.1, 0.05], at: [-0.015, -0.015, 0], round: 0.01, color: "#ffc020", glow: 0.6}  # a mug
    - {shape: ring, size: 0.07, thickness: 0.28, turn: [90, 0, 0], at: [0.035, -0.015, 0.018], color: "#ffc020", glow: 0.6}
    - {shape: ball, size: [0.1, 0.05, 0.06], at: [-0.015, 0.04, 0.005], color: "#ffffff", glow: 0.6}
  mushroom_inn_ruin:
    - {use: _mushroom_inn_ruin, turn: [0, -45, 0]}
  _mushroom_inn_torn_cap:
    - {use: _mushroom_inn_dome, color: "#94756a"}
    - {use: _mushroom_inn_spots, color: "#cfc0a6"}
    - {use: _building_hole, size: 0.3, at: [0.2, 0.33, 0.2], turn: [-52, 45, 0]}
    - {use: _building_crack, size: [0.2, 0.24, 0.2], at: [0.2, 0.13, 0.41], turn: [-20, 26, 180]}
  _mushroom_inn_ruin:
    - {use: _island_broken_tower, size: [0.62, 0.68, 0.62], turn: [0, 8, 0]}
    - {use: _mushroom_inn_torn_cap, size: 0.85, at: [0.09, 0.47, -0.1], turn: [0, 45, -30]}
    - {use: _island_stump, size: [0.04, 0.46, 0.04], at: [-0.3, 0, 0.3], turn: [0, 45, 12]}
    - {shape: box, size: [0.15, 0.15, 0.025], at: [-0.35, 0.33, 0.38], turn: [0, 45, 30], color: "#7c8580"}
    - {use: _mushroom_inn_sprout, size: 0.19, at: [0.38, 0, 0.1], turn: [20, 0, -20], color: "#8c8078"}
    - {use: _island_litter}
  _weavers_hut_frame:
    - {shape: cylinder, size: [0.045, 0.52, 0.045], at: [0.18, 0.26, 0], mirror: true, color: "#8f5226"}
    - {shape: cylinder, size: [0.05, 0.46, 0.05], at: [0, 0.08, 0], turn: [0, 0, 90], copies: 2, step: [0, 0.39, 0], color: "#c9803a"}
    - {shape: box, size: [0.012, 0.2, 0.012], at: [-0.125, 0.38, 0.01], copies: 6, step: [0.05, 0, 0], round: 0, color: "#fffaf0", glow: 0.5}
  _weavers_hut_loom:
    - {use: _weavers_hut_frame}
    - {shape: box, size: [0.3, 0.24, 0.03], at: [0, 0.21, 0.02], round: 0.01, color: "#f03c8c", glow: 0.25}
    - {shape: box, size: [0.3, 0.03, 0.036], at: [0, 0.13, 0.02], copies: 2, step: [0, 0.16, 0], round: 0.005, color: "#19d0d4", glow: 0.3}
    - {shape: box, size: [0.06, 0.06, 0.04], at: [-0.095, 0.21, 0.02], turn: [0, 0, 45], copies: 3, step: [0.095, 0, 0], round: 0.005, color: "#ffd230", glow: 0.4}
    - {shape: box, size: [0.3, 0.02, 0.17], at: [0, 0.06, 0.1], turn: [22, 0, 0], round: 0.008, color: "#f03c8c"}
    - {shape: box, size: [0.3, 0.026, 0.03], at: [0, 0.068, 0.08], turn: [22, 0, 0], copies: 2, step: [0, -0.026, 0.065], round: 0.005, color: "#ffd230"}
  _weavers_hut_yarn:
    - {shape: ball, size: 0.9, color: "#ffffff"}
    - {shape: ring, size: 0.98, thickness: 0.12, turn: [0, 0, 35], color: "#ffffff"}
    - {shape: ring, size: 0.9, thickness: 0.13, at: [-0.085, 0.125, 0], turn: [0, 0, 35], copies: 2, step: [0.17, -0.25, 0], color: "#ffffff"}
    - {shape: ring, size: 1, thickness: 0.12, at: [-0.05, -0.04, 0], turn: [0, 0, -50], copies: 2, step: [0.11, 0.09, 0], color: "#ffffff"}
  _weavers_hut_walls:
    - {shape: ring, size: [0.62, 0.75, 0.62], at: [0, 0.07, 0], thickness: 0.14, sides: 20, copies: 6, step: [0, 0.08, 0], color: "#c9803a", color_to: "#f5c070"}
    - {shape: ball, size: [0.05, 0.11, 0.06], at: [0.3, 0.07, 0], copies: 42, spin: [0, 48, 0], step: [0, 0.0095, 0], sides: 6, color: "#9a5a28"}
  _weavers_hut_roof:
    - {shape: cone, size: [0.8, 0.5, 0.8], at: [0, 0.25, 0], color: "#2f8f45", color_to: "#8fd83c", gloss: 0}
    - {shape: ball, size: [0.15, 0.3, 0.06], at: [0, 0.06, 0.36], turn: [-40, 0, 0], copies: 18, spin: [0, 20, 0], sides: 8, color: "#1f8045", color_to: "#58b83c", gloss: 0}
    - {shape: ball, size: [0.13, 0.27, 0.06], at: [0, 0.23, 0.24], turn: [-42, 0, 0], copies: 12, spin: [0, 30, 0], sides: 8, color: "#48ac3c", color_to: "#9ade48", gloss: 0}
    - {shape: ring, size: 0.17, at: [0, 0.44, 0], thickness: 0.3, color: "#f03c8c"}
    - {shape: ball, size: [0.05, 0.2, 0.05], at: [0.04, 0.54, 0], turn: [0, 0, -22], copies: 6, spin: [0, 60, 0], sides: 6, color: "#58b83c", color_to: "#d0e858"}
  weavers_hut:
    - {use: _weavers_hut, turn: [0, -45, 0]}
  _weavers_hut:
    - {use: _island_deck, size: [0.88, 1, 0.84], at: [0, 0.09, 0]}
    - {use: _weavers_hut_walls, at: [-0.11, 0.07, -0.08]}
    - {use: _weavers_hut_roof, at: [-0.11, 0.62, -0.08]}
    - {use: _building_lit_door, size: [0.22, 0.33, 1], at: [-0.11, 0.09, 0.215]}
    - {use: _building_porthole, size: 0.15, at: [0.1, 0.35, 0.16], turn: [0, 42, 0]}
    - {use: _weavers_hut_loom, size: 1.05, at: [0.37, 0.08, -0.06], turn: [0, 68, 0]}
    - {use: _weavers_hut_yarn, size: 0.17, at: [0.3, 0.17, 0.32], turn: [0, 45, 0], color: "#9a55f0"}
    - {use: _weavers_hut_yarn, size: 0.13, at: [0.14, 0.15, 0.36], turn: [0, 30, 60], color: "#19c8d4"}
    - {use: _building_reeds, at: [-0.38, 0.06, 0.34]}
  weavers_hut_ruin:
    - {use: _weavers_hut_ruin, turn: [0, -45, 0]}
  _weavers_hut_ruin:
    - {use: _island_broken_deck, size: [0.86, 1, 0.82], at: [0, 0.09, 0]}
    - {use: _weavers_hut_walls, size: [0.95, 0.62, 0.95], at: [-0.1, 0.06, -0.06], color: "#a8927a"}
    - {shape: cylinder, size: [0.48, 0.02, 0.48], at: [-0.1, 0.35, -0.06], color: "#3d352f"}
    - {use: _building_boarded_door, size: [0.2, 0.26, 1], at: [-0.1, 0.08, 0.22]}
    - {use: _weavers_hut_torn_roof, at: [-0.16, 0.43, -0.04], turn: [0, 45, 20]}
    - {use: _weavers_hut_frame, at: [0.36, 0.06, -0.02], turn: [-8, 68, -12], color: "#b8a68c"}
    - {shape: slab, points: [[-0.15, 0.32], [0.14, 0.3], [0.12, 0.2], [0.05, 0.24], [0, 0.1], [-0.06, 0.18], [-0.14, 0.08]], thickness: 0.05, round: 0, at: [0.37, 0.06, -0.02], turn: [-8, 68, -12], color: "#9a7478"}  # a rag on the loom
    - {use: _weavers_hut_yarn, size: 0.15, at: [0.24, 0.14, 0.3], color: "#857888"}
    - {use: _island_litter}
  _weavers_hut_torn_roof:
    - {shape: tube, points: [[0.3, -0.02, 0], [-0.04, 0.46, 0]], thickness: 0.035, sides: 6, copies: 7, spin: [0, 51.4, 0], color: "#75624f", color_to: "#cfc0a6"}
    - {shape: ball, size: [0.14, 0.3, 0.06], at: [0, 0.06, 0.28], turn: [-38, 0, 0], copies: 10, spin: [0, -24, 0], sides: 8, color: "#7c7854", color_to: "#a8a078", gloss: 0}
    - {shape: ball, size: [0.12, 0.24, 0.06], at: [-0.16, 0.23, 0.06], turn: [-38, -70, 0], copies: 5, spin: [0, -34, 0], sides: 8, color: "#8a8660", color_to: "#b8ae88", gloss: 0}
  _lantern_tower_legs:
    - {shape: tube, points: [[0.29, 0, 0.29], [0.21, 0.16, 0.21], [0.17, 0.38, 0.17], [0.16, 0.6, 0.16]], curved: true, thickness: [0.1, 0.075, 0.065], sides: 8, copies: 4, spin: [0, 90, 0], color: "#6b3a1c", color_to: "#b86a30"}
    - {shape: box, size: [0.46, 0.04, 0.03], at: [0, 0.36, 0.18], turn: [0, 0, 42], copies: 4, spin: [0, 90, 0], mirror: true, color: "#d99548"}
    - {shape: box, size: [0.42, 0.04, 0.04], at: [0, 0.19, 0.2], copies: 4, spin: [0, 90, 0], color: "#8f5226"}
  _lantern_tower_roof:
    - {shape: lathe, points: [[0.37, 0], [0.38, 0.025], [0.22, 0.08], [0.1, 0.16], [0.03, 0.25]], sides: 4, smooth: false, color: "#0c7f8f", color_to: "#2fd8cc"}
    - {shape: tube, points: [[0.02, 0.25, 0.02], [0.08, 0.15, 0.08], [0.18, 0.07, 0.18], [0.27, 0.04, 0.27], [0.3, 0.09, 0.3]], curved: true, thickness: 0.035, sides: 6, copies: 4, spin: [0, 90, 0], color: "#ffc020"}
    - {shape: ball, size: 0.08, at: [0, 0.28, 0], color: "#ffc020", gloss: 0.6}
  lantern_tower:
    - {use: _lantern_tower, turn: [0, -45, 0]}
  _lantern_tower:
    - {shape: cylinder, size: [0.88, 0.05, 0.88], at: [0, 0.025, 0], sides: 20, taper: 0.94, color: "#1f8f45", color_to: "#5cc844"}
    - {use: _lantern_tower_legs, size: [1, 0.92, 1], at: [0, 0.02, 0]}
    - {shape: box, size: [0.5, 0.06, 0.5], at: [0, 0.59, 0], color: "#d8342e", color_to: "#ff5a3e"}
    - {shape: ball, size: [0.47, 0.52, 0.47], at: [0, 0.86, 0], sides: 20, color: "#ff8a18", color_to: "#fff8a0", glow: 1}
    - {shape: tube, points: [[0.13, 0.63, 0], [0.205, 0.73, 0], [0.236, 0.86, 0], [0.205, 0.99, 0], [0.12, 1.1, 0]], curved: true, thickness: 0.016, sides: 6, copies: 8, spin: [0, 45, 0], color: "#f0581e", glow: 0.5}
    - {shape: cylinder, size: [0.3, 0.05, 0.3], at: [0, 0.64, 0], copies: 2, step: [0, 0.46, 0], color: "#d8342e"}
    - {use: _lantern_tower_roof, at: [0, 1.12, 0]}
    - {shape: tube, points: [[-0.35, 0.6, 0.35], [0.35, 0.6, -0.35]], thickness: 0.035, sides: 6, color: "#8f5226"}
    - {use: _building_lamp, size: 0.15, at: [-0.32, 0.49, 0.32], copies: 2, step: [0.64, 0, -0.64]}
    - {use: _building_lamp, size: 0.1, at: [-0.27, 1.05, 0.27], copies: 2, step: [0.54, 0, -0.54]}
    - {use: _building_reeds, size: 0.85, at: [0.38, 0.03, 0]}
    - {use: bush, size: 0.26, at: [0, 0.03, 0.33], turn: [0, 45, 0]}
  lantern_tower_ruin:
    - {use: _lantern_tower_ruin, turn: [0, -45, 0]}
  _lantern_tower_cage:
    - {shape: box, size: [0.46, 0.05, 0.46], color: "#9a7466"}
    - {use: _building_hole, size: [0.36, 0.36, 0.22], turn: [-90, 0, 0]}
    - {shape: tube, points: [[0.12, 0.02, 0], [0.19, 0.1, 0], [0.21, 0.2, 0], [0.18, 0.31, 0], [0.09, 0.39, 0]], curved: true, thickness: 0.028, sides: 6, copies: 6, spin: [0, 60, 0], color: "#9a7466"}
    - {shape: cylinder, size: [0.22, 0.05, 0.22], at: [0, 0.4, 0], color: "#9a7466"}
    - {shape: ring, size: 0.12, at: [0, 0.46, 0], thickness: 0.22, turn: [90, 45, 0], color: "#75624f"}
    - {shape: ball, size: [0.4, 0.39, 0.4], at: [0, 0.2, 0], sides: 12, smooth: false, color: "#c2b088", color_to: "#e6dab8", gloss: 0}
    - {use: _building_crack, size: [0.17, 0.22, 0.3], at: [0.07, 0.24, 0.14], turn: [-14, 24, 0]}
  _lantern_tower_ruin:
    - {use: _lantern_tower_legs, size: [1, 0.78, 1], turn: [0, 0, 4], color: "#94806a"}
    - {use: _lantern_tower_cage, at: [-0.04, 0.47, 0.02], turn: [0, 0, 17]}
    - {use: _island_stump, size: [0.06, 0.3, 0.06], at: [0.17, 0.44, -0.17], turn: [0, 0, -18]}
    - {use: _lantern_tower_roof, size: 0.65, at: [0.37, 0.11, -0.04], turn: [0, 0, -38], color: "#7c8580"}
    - {use: _island_litter}
  _ice_harbour_anchor:
    - {shape: tube, points: [[0, 0.04, 0], [0, 0.8, 0]], thickness: 0.14, sides: 8, color: "#f0483e", gloss: 0.5}
    - {shape: ring, size: 0.32, at: [0, 0.9, 0], turn: [90, 0, 0], thickness: 0.3, color: "#f0483e", gloss: 0.5}
    - {shape: box, size: [0.5, 0.11, 0.12], at: [0, 0.64, 0], round: 0.05, color: "#f0483e", gloss: 0.5}
    - {shape: tube, points: [[-0.38, 0.32, 0], [-0.26, 0.12, 0], [0, 0.04, 0], [0.26, 0.12, 0], [0.38, 0.32, 0]], curved: true, thickness: 0.14, sides: 8, color: "#f0483e", gloss: 0.5}
    - {shape: cone, size: [0.26, 0.24, 0.16], at: [0.4, 0.4, 0], turn: [0, 0, -15], mirror: true, color: "#f0483e", gloss: 0.5}
  _ice_harbour_boat:
    - {use: _ferry_hull, size: [0.72, 0.1, 0.9], at: [0, 0.05, 0], color: "#ff7a1e"}
    - {use: _ferry_hull, size: [0.76, 0.025, 0.97], at: [0, 0.105, 0], color: "#fffaf0"}
    - {use: _ferry_hull, size: [0.64, 0.03, 0.72], at: [0, 0.107, 0], color: "#a85a24"}
    - {use: _building_penguin, size: 0.27, at: [-0.02, 0.11, 0], turn: [-10, 45, 0]}
  ice_harbour:
    - {use: _ice_harbour, turn: [0, -45, 0]}
  _ice_harbour:
    - {shape: box, size: [0.88, 0.05, 0.86], at: [0, 0.025, 0], round: 0.025, color: "#0f58b8", color_to: "#1f88e0", gloss: 0.6}
    - {shape: box, size: [0.215, 0.19, 0.44], at: [-0.33, 0.1, -0.22], copies: 4, step: [0.22, 0, 0], round: 0.03, color: "#38b8f0", color_to: "#d2f5ff", gloss: 0.7, glow: 0.25}
    - {shape: box, size: [0.2, 0.19, 0.21], at: [-0.34, 0.1, 0.11], copies: 2, step: [0, 0, 0.215], round: 0.03, color: "#38b8f0", color_to: "#d2f5ff", gloss: 0.7, glow: 0.25}
    - {shape: box, size: [0.42, 0.36, 0.36], at: [-0.18, 0.37, -0.23], color: "#1a4aa8", color_to: "#2f7ae0"}
    - {shape: slab, points: [[-0.21, 0], [0.21, 0], [0, 0.22]], thickness: 0.36, at: [-0.18, 0.545, -0.23], round: 0, color: "#2f7ae0"}
    - {use: _island_gable, size: [0.56, 0.62, 0.46], at: [-0.18, 0.52, -0.23], color: "#f0483e"}
    - {use: _building_snow_roof, size: [0.56, 0.62, 0.43], at: [-0.18, 0.52, -0.23]}
    - {use: _building_lit_door, size: [0.19, 0.26, 0.4], at: [-0.18, 0.19, -0.05]}
    - {use: _island_buoy, size: 0.15, at: [-0.18, 0.56, -0.035]}
    - {use: _building_porthole, size: 0.14, at: [0.03, 0.37, -0.2], turn: [0, 90, 0]}
    - {use: _ice_harbour_anchor, size: 0.5, at: [0.29, 0.21, -0.26], turn: [-6, 45, -6]}
    - {shape: cylinder, size: [0.07, 0.1, 0.07], at: [-0.34, 0.23, 0.12], color: "#2a2f55"}  # a bollard
    - {shape: tube, points: [[-0.34, 0.25, 0.12], [-0.2, 0.15, 0.2], [-0.08, 0.15, 0.24]], curved: true, thickness: 0.022, sides: 6, color: "#ffe0a0"}
    - {shape: cylinder, size: [0.13, 0.16, 0.13], at: [-0.34, 0.27, 0.33], taper: 0.8, color: "#f0483e"}  # the harbour light
    - {shape: ball, size: 0.11, at: [-0.34, 0.39, 0.33], color: "#ffe060", glow: 1}
    - {shape: cone, size: [0.15, 0.08, 0.15], at: [-0.34, 0.47, 0.33], color: "#ffffff", glow: 0.4}
    - {use: _ice_harbour_boat, at: [0.11, 0.04, 0.25]}
    - {shape: cylinder, size: [0.13, 0.03, 0.11], at: [0.35, 0.06, 0.08], sides: 5, smooth: false, color: "#ffffff", glow: 0.4}  # a floe
  ice_harbour_ruin:
    - {use: _ice_harbour_ruin, turn: [0, -45, 0]}
  _ice_harbour_ruin:
    - {shape: box, size: [0.86, 0.04, 0.82], at: [0, 0.015, 0], round: 0.02, color: "#667078", gloss: 0}
    - {shape: box, size: [0.21, 0.17, 0.42], at: [-0.32, 0.09, -0.21], copies: 3, step: [0.225, -0.01, 0], turn: [0, 0, -4], color: "#8a9094", color_to: "#c4c8c4", gloss: 0}
    - {shape: box, size: [0.19, 0.17, 0.2], at: [-0.33, 0.08, 0.12], turn: [12, 10, 0], copies: 2, step: [0.03, -0.03, 0.22], color: "#8a9094", color_to: "#c4c8c4", gloss: 0}
    - {use: _island_broken_wall, size: [0.42, 0.46, 1], at: [-0.18, 0.15, -0.39]}
    - {use: _island_broken_front, size: [0.42, 0.42, 1], at: [-0.18, 0.15, -0.06]}
    - {shape: box, size: [0.4, 0.04, 0.11], at: [-0.04, 0.34, -0.35], turn: [0, 0, -48], copies: 3, step: [0.01, -0.015, 0.11], color: "#9a7466"}
    - {use: _building_drift, size: [0.8, 0.5, 0.9], at: [-0.33, 0.16, 0.12], color: "#c8ccc8"}
    - {use: _ice_harbour_anchor, size: 0.5, at: [0.31, 0.04, -0.1], turn: [-10, 45, -22], color: "#b08468"}
    - {use: _ferry_hull, size: [0.68, 0.11, 0.85], at: [0.1, 0.08, 0.24], turn: [15, 0, 18], color: "#a8927a"}
    - {use: _ferry_hull, size: [0.58, 0.115, 0.64], at: [0.1, 0.083, 0.24], turn: [15, 0, 18], color: "#3d352f"}
    - {use: _island_litter}
  _tea_house_spout:
    - {shape: tube, points: [[0.26, 0.25, 0], [0.42, 0.32, 0], [0.47, 0.52, 0], [0.57, 0.67, 0]], curved: true, thickness: [0.22, 0.15, 0.11, 0.09], sides: 12, color: "#f03c80", color_to: "#ff9ac0", gloss: 0.55}
  _tea_house_handle:
    - {shape: tube, points: [[-0.27, 0.6, 0], [-0.45, 0.66, 0], [-0.56, 0.5, 0], [-0.49, 0.3, 0], [-0.31, 0.22, 0]], curved: true, thickness: 0.075, sides: 10, color: "#f0a018", color_to: "#ffd848", gloss: 0.6}
  _tea_house_cup:
    - {shape: lathe, points: [[0.25, 0], [0.43, 0.25], [0.5, 0.7]], color: "#ffffff", gloss: 0.5, glow: 0.3}
    - {shape: ring, size: 1.06, at: [0, 0.7, 0], thickness: 0.11, color: "#19bfc4"}
    - {shape: cylinder, size: [0.86, 0.04, 0.86], at: [0, 0.7, 0], color: "#a5521f", gloss: 0.6}
    - {shape: ring, size: 0.5, at: [0.55, 0.4, 0], thickness: 0.25, turn: [90, 0, 0], color: "#19bfc4"}
  tea_house:
    - {shape: lathe, points: [[0.38, 0], [0.5, 0.06], [0.46, 0.07], [0.36, 0.05]], sides: 24, color: "#109aa8", color_to: "#3fdcd6", gloss: 0.5}  # the saucer
    - {shape: lathe, points: [[0.26, 0.05], [0.35, 0.2], [0.37, 0.4], [0.32, 0.6], [0.22, 0.74]], curved: true, sides: 24, color: "#f03c80", color_to: "#ff9ac0", gloss: 0.55}
    - {use: _tea_house_spout}
    - {use: _tea_house_handle}
    - {shape: cylinder, size: [0.6, 0.05, 0.6], at: [0, 0.73, 0], sides: 24, color: "#19bfc4", gloss: 0.5}
    - {use: _building_snow_cap, size: [0.52, 0.6, 0.52], at: [0, 0.79, 0]}
    - {shape: ball, size: 0.13, at: [0, 1, 0], color: "#f0a018", color_to: "#ffd848", gloss: 0.6}
    - {use: _building_lit_door, size: [0.22, 0.36, 1.5], at: [-0.14, 0.06, 0.295], turn: [0, -25, 0]}
    - {use: _building_porthole, size: 0.18, at: [0.16, 0.42, 0.325], turn: [-5, 26, 0]}
    - {use: _building_porthole, size: 0.11, at: [-0.135, 0.55, 0.3], turn: [-20, -25, 0]}
    - {shape: box, size: [0.24, 0.06, 0.14], at: [-0.19, 0.04, 0.42], turn: [0, -25, 0], color: "#fffaf0"}
    - {use: _tea_house_cup, size: 0.2, at: [0.26, 0.06, 0.36]}
    - {shape: ball, size: 0.09, at: [0.57, 0.77, 0], color: "#ffffff", glow: 0.6, gloss: 0}  # steam
    - {shape: ball, size: 0.13, at: [0.52, 0.88, 0], copies: 2, step: [-0.08, 0.06, 0], color: "#ffffff", glow: 0.6, gloss: 0}
  tea_house_ruin:
    - {shape: lathe, points: [[0.38, 0], [0.48, 0.05], [0.36, 0.04]], sides: 9, smooth: false, color: "#7c8580", gloss: 0}
    - {shape: lathe, points: [[0.26, 0.03], [0.35, 0.18], [0.36, 0.36], [0.32, 0.48]], sides: 12, smooth: false, color: "#8f7470", color_to: "#c2aaa0", gloss: 0}
    - {shape: cylinder, size: [0.54, 0.02, 0.54], at: [0, 0.48, 0], color: "#3d352f"}
    - {use: _island_stump, size: [0.17, 0.2, 0.05], at: [-0.3, 0.46, 0], turn: [-18, -90, 0], copies: 5, spin: [0, -34, 0], color: "#c2aaa0"}
    - {use: _tea_house_spout, size: [0.95, 0.85, 1], turn: [0, 0, -6], color: "#a88c84"}
    - {use: _tea_house_handle, size: [0.98, 0.8, 1], color: "#a8966f"}
    - {use: _building_boarded_door, size: [0.21, 0.3, 1.3], at: [-0.14, 0.04, 0.3], turn: [0, -25, 0]}
    - {use: _building_crack, size: [0.2, 0.28, 0.2], at: [0.13, 0.35, 0.305], turn: [-8, 24, 0]}
    - {shape: lathe, points: [[0.22, 0], [0.22, 0.03], [0.14, 0.1], [0.03, 0.13], [0.055, 0.18], [0, 0.22]], at: [0.12, 0.56, -0.05], turn: [8, 0, -26], color: "#8a948e", color_to: "#dcdcd8", gloss: 0}  # the slipped lid
    - {use: _tea_house_cup, size: 0.17, at: [0.22, 0.12, 0.38], turn: [0, -30, -70], color: "#cfc0a6"}
    - {use: _island_litter, turn: [0, -45, 0]}
  _wool_mill_wheel:
    - {shape: ring, thickness: 0.11, turn: [90, 0, 0], sides: 24, color: "#e09a30", color_to: "#ffd060"}
    - {shape: box, size: [0.06, 0.92, 0.06], copies: 4, spin: [0, 0, 45], color: "#c9803a"}
    - {shape: ball, size: 0.2, color: "#19bfc4", gloss: 0.5}
  _wool_mill_sheep:
    - {shape: ball, size: [0.8, 0.7, 0.8], at: [0, 0.55, 0], color: "#ffffff", gloss: 0, glow: 0.35}
    - {shape: ball, size: 0.4, at: [0.32, 0.46, 0], copies: 7, spin: [0, 51.4, 0], sides: 8, color: "#f0e4d8", color_to: "#ffffff", gloss: 0, glow: 0.35}
    - {shape: ball, size: 0.36, at: [0, 0.78, 0.2], copies: 5, spin: [0, 72, 0], sides: 8, color: "#ffffff", gloss: 0, glow: 0.35}
    - {shape: cylinder, size: [0.13, 0.34, 0.13], at: [0.2, 0.17, 0.24], copies: 4, spin: [0, 90, 0], color: "#3a3048"}
    - {shape: ball, size: [0.44, 0.48, 0.4], at: [0, 0.68, 0.48], color: "#4a3c58"}
    - {shape: ball, size: [0.28, 0.13, 0.1], at: [0.3, 0.75, 0.48], turn: [0, 0, -20], mirror: true, color: "#4a3c58"}
    - {shape: ball, size: 0.15, at: [0.09, 0.76, 0.63], mirror: true, sides: 8, color: "#ffffff", glow: 0.7}
    - {shape: ball, size: 0.08, at: [0.085, 0.78, 0.69], mirror: true, sides: 8, color: "#141a30"}
  wool_mill:
    - {use: _wool_mill, turn: [0, -45, 0]}
  _wool_mill:
    - {shape: box, size: [0.84, 0.06, 0.82], at: [0, 0.03, 0], round: 0.03, color: "#7f8fa8", color_to: "#b4c2d6"}
    - {shape: slab, points: [[-0.27, 0], [0.27, 0], [0.27, 0.58], [0, 0.82], [-0.27, 0.58]], thickness: 0.58, at: [-0.08, 0.05, -0.08], round: 0, color: "#c8242e", color_to: "#ff5a48"}
    - {shape: box, size: [0.05, 0.56, 0.05], at: [-0.34, 0.33, 0.2], copies: 2, step: [0.52, 0, 0], color: "#fffaf0"}
    - {use: _island_gable, size: [0.68, 0.7, 0.68], at: [-0.08, 0.6, -0.08], color: "#127f98"}
    - {use: _building_snow_roof, size: [0.68, 0.7, 0.65], at: [-0.08, 0.6, -0.08]}
    - {use: _building_lit_door, size: [0.24, 0.32, 0.4], at: [-0.1, 0.06, 0.21]}
    - {use: _building_porthole, size: 0.17, at: [-0.08, 0.57, 0.21]}
    - {use: _wool_mill_wheel, size: 0.56, at: [0.33, 0.35, -0.12], turn: [0, 90, 0]}
    - {shape: tube, points: [[0.18, 0.35, -0.12], [0.33, 0.35, -0.12]], thickness: 0.06, sides: 8, color: "#8f5226"}
    - {use: _weavers_hut_yarn, size: 0.34, at: [-0.08, 1.08, -0.04], turn: [0, 45, 0], color: "#a050f0"}
    - {shape: tube, points: [[-0.26, 0.98, 0.16], [0.1, 1.3, -0.2]], thickness: 0.028, sides: 6, color: "#ffc020"}  # a knitting needle
    - {shape: ball, size: 0.065, at: [0.1, 1.3, -0.2], color: "#ffc020"}
    - {shape: tube, points: [[0, 1, -0.06], [0.18, 0.84, -0.02], [0.31, 0.66, -0.08], [0.33, 0.62, -0.12]], curved: true, thickness: 0.035, sides: 6, color: "#a050f0"}  # the thread
    - {use: _wool_mill_sheep, size: 0.28, at: [0.27, 0.06, 0.32], turn: [0, 30, 0]}
    - {use: _weavers_hut_yarn, size: 0.15, at: [-0.32, 0.13, 0.33], color: "#ffc020"}
  wool_mill_ruin:
    - {use: _wool_mill_ruin, turn: [0, -45, 0]}
  _wool_mill_ruin:
    - {shape: box, size: [0.82, 0.05, 0.8], at: [0, 0.025, 0], color: "#6f6962", color_to: "#99938a", gloss: 0}
    - {shape: slab, points: [[-0.27, 0], [0.27, 0], [0.27, 0.3], [0.17, 0.38], [0.15, 0.52], [0.05, 0.54], [0, 0.76], [-0.27, 0.54]], thickness: 0.05, at: [-0.08, 0.04, 0.19], round: 0, color: "#8a685c", color_to: "#b8988a"}
    - {use: _building_boarded_door, size: [0.22, 0.3, 0.8], at: [-0.1, 0.05, 0.19]}
    - {shape: ball, size: [0.13, 0.13, 0.03], at: [-0.15, 0.52, 0.215], color: "#3d352f"}
    - {use: _island_broken_wall, size: [0.54, 0.6, 1], at: [-0.08, 0.04, -0.35]}
    - {use: _island_broken_wall, size: [0.54, 0.4, 1], at: [0.17, 0.04, -0.08], turn: [0, 90, 0]}
    - {shape: box, size: [0.42, 0.04, 0.12], at: [-0.24, 0.68, 0.18], turn: [0, 0, 40], copies: 3, step: [0, -0.03, -0.13], color: "#8a948e"}
    - {shape: tube, points: [[-0.08, 0.78, 0.2], [-0.04, 0.5, -0.38]], thickness: 0.045, sides: 6, color: "#75624f"}
    - {use: _wool_mill_wheel, size: 0.52, at: [0.31, 0.26, -0.1], turn: [-22, 80, 15], color: "#b8a68c"}
    - {use: _weavers_hut_yarn, size: 0.22, at: [0.24, 0.15, 0.3], turn: [0, 45, 0], color: "#8f8294"}
    - {use: _island_litter}
  _bell_tower_bell:
    - {shape: lathe, points: [[0.5, 0], [0.47, 0.1], [0.35, 0.3], [0.3, 0.65], [0.2, 0.88], [0, 0.95]], curved: true, sides: 20, color: "#ffa010", color_to: "#ffe860", gloss: 0.8, glow: 0.45}
    - {shape: ring, size: 1.04, at: [0, 0.04, 0], thickness: 0.11, sides: 20, color: "#ffd230", gloss: 0.8, glow: 0.45}
    - {shape: ball, size: 0.25, at: [0, -0.12, 0.15], color: "#b86a18"}
    - {shape: ring, size: 0.28, at: [0, 1, 0], thickness: 0.3, turn: [90, 0, 0], color: "#d88a18"}
  _bell_tower_spire:
    - {shape: cylinder, size: [0.72, 0.3, 0.72], at: [0, 0.15, 0], sides: 4, taper: 0.04, smooth: false, color: "#c8242e", color_to: "#ff5a48"}
  bell_tower:
    - {use: _bell_tower, turn: [0, -20, 0]}
  _bell_tower:
    - {shape: box, size: [0.68, 0.08, 0.64], at: [0, 0.04, 0], round: 0.03, color: "#7f8fa8", color_to: "#cdd5df"}
    - {shape: cylinder, size: [0.72, 0.46, 0.64], at: [0, 0.3, 0], sides: 4, taper: 0.88, smooth: false, color: "#0f8a78", color_to: "#38d0a8"}
    - {shape: box, size: [0.08, 0.06, 0.08], at: [0.22, 0.14, 0.195], copies: 3, step: [-0.008, 0.135, -0.007], mirror: true, round: 0.012, color: "#e8f4ff"}
    - {use: _building_lit_door, size: [0.2, 0.29, 0.8], at: [0, 0.08, 0.205]}
    - {use: _building_porthole, size: 0.15, at: [0.24, 0.33, -0.02], turn: [0, 90, 0]}
    - {shape: box, size: [0.55, 0.06, 0.48], at: [0, 0.55, 0], round: 0.03, color: "#d8ecff", color_to: "#ffffff", glow: 0.35}
    - {shape: box, size: [0.06, 0.48, 0.06], at: [0.205, 0.8, 0.16], copies: 2, step: [0, 0, -0.32], mirror: true, color: "#0f8a78", color_to: "#38d0a8"}
    - {use: _bell_tower_bell, size: 0.31, at: [0.02, 0.67, 0.09], turn: [-10, 0, 10]}
    - {shape: box, size: [0.52, 0.05, 0.44], at: [0, 1.04, 0], color: "#c8242e"}
    - {use: _bell_tower_spire, size: [1.06, 1.1, 0.92], at: [0, 1.06, 0]}
    - {shape: cylinder, size: [0.58, 0.24, 0.5], at: [0, 1.285, 0], sides: 4, taper: 0.06, smooth: false, color: "#d8ecff", color_to: "#ffffff", glow: 0.4}
    - {shape: ball, size: [0.12, 0.09, 0.1], at: [-0.16, 1.165, 0.16], copies: 4, step: [0.107, 0, 0], color: "#e8f4ff", glow: 0.4}
    - {shape: ball, size: [0.1, 0.09, 0.12], at: [0.19, 1.165, -0.13], copies: 3, step: [0, 0, 0.11], mirror: true, color: "#e8f4ff", glow: 0.4}
    - {shape: ball, size: 0.075, at: [0, 1.42, 0], color: "#ffc020", gloss: 0.7}
    - {use: _building_penguin, size: 0.26, at: [0.36, 0.02, 0.3], turn: [-10, 10, 0]}
    - {use: _building_drift, at: [-0.3, 0.04, 0.3]}
  bell_tower_ruin:
    - {use: _bell_tower_ruin, turn: [0, -20, 0]}
  _bell_tower_ruin:
    - {shape: box, size: [0.68, 0.07, 0.64], at: [0, 0.035, 0], color: "#6f6962", color_to: "#99938a", gloss: 0}
    - {shape: cylinder, size: [0.72, 0.42, 0.64], at: [0, 0.27, 0], sides: 4, taper: 0.88, smooth: false, color: "#80857a", color_to: "#bcbca8", gloss: 0}
    - {use: _building_hole, size: [0.4, 0.34, 0.1], at: [0, 0.48, 0], turn: [-90, 0, 0]}
    - {use: _building_boarded_door, size: [0.19, 0.26, 0.8], at: [-0.07, 0.07, 0.205]}
    - {use: _building_crack, size: [0.18, 0.24, 0.1], at: [0.11, 0.36, 0.202], turn: [-3, 0, 0]}
    - {use: _island_stump, size: [0.07, 0.46, 0.07], at: [-0.19, 0.46, 0.16], turn: [0, 0, 4], copies: 2, step: [0, 0, -0.32]}
    - {use: _island_stump, size: [0.07, 0.3, 0.07], at: [0.19, 0.46, -0.16], turn: [0, 0, -8]}
    - {use: _island_stump, size: [0.07, 0.14, 0.07], at: [0.19, 0.46, 0.16]}
    - {shape: box, size: [0.54, 0.05, 0.06], at: [0, 0.81, -0.16], turn: [0, 0, -18], color: "#a8927a"}
    - {use: _bell_tower_bell, size: 0.32, at: [0.24, 0.12, 0.36], turn: [-10, 10, -32], color: "#9a8454"}
    - {use: _bell_tower_spire, size: [0.7, 0.85, 0.85], at: [-0.08, 0.84, 0], turn: [0, 0, -20], color: "#9a7466"}
    - {use: _island_litter, turn: [0, -25, 0]}
  _post_office_letter:
    - {shape: box, size: [1, 0.68, 0.08], round: 0.04, color: "#ffffff", glow: 0.55}
    - {shape: tube, points: [[-0.46, 0.3, 0.04], [0, -0.07, 0.04]], thickness: 0.05, sides: 6, mirror: true, color: "#f0483e"}
    - {shape: tube, points: [[-0.46, -0.3, 0.04], [-0.14, 0.03, 0.04]], thickness: 0.025, sides: 6, mirror: true, color: "#b4b8d8"}
    - {shape: ball, size: [0.22, 0.22, 0.1], at: [0, -0.06, 0.05], color: "#f0483e", gloss: 0.5}
  _post_office_pillar:
    - {shape: cylinder, size: [0.5, 0.8, 0.5], at: [0, 0.4, 0], color: "#d8242e", color_to: "#ff5044", gloss: 0.5}
    - {shape: ball, size: [0.6, 0.36, 0.6], at: [0, 0.82, 0], color: "#ff5044", gloss: 0.5}
    - {shape: cylinder, size: [0.58, 0.12, 0.58], at: [0, 0.06, 0], color: "#2a2f55"}
    - {shape: box, size: [0.32, 0.08, 0.12], at: [0, 0.58, 0.2], color: "#2a2038"}
    - {shape: box, size: [0.22, 0.16, 0.1], at: [0, 0.36, 0.21], color: "#fffaf0", glow: 0.4}
  _post_office_parcel:
    - {shape: box, size: [1, 0.8, 1], at: [0, 0.4, 0], round: 0.06, color: "#b8702e", color_to: "#e8a858"}
    - {shape: box, size: [0.15, 0.82, 1.03], at: [0, 0.41, 0], copies: 2, spin: [0, 90, 0], color: "#fffaf0"}
  post_office:
    - {use: _post_office, turn: [0, -45, 0]}
  _post_office:
    - {shape: box, size: [0.86, 0.06, 0.84], at: [0, 0.03, 0], round: 0.03, color: "#5a48b0", color_to: "#8f7ae0"}
    - {shape: box, size: [0.64, 0.48, 0.54], at: [-0.03, 0.29, -0.08], color: "#ffb020", color_to: "#ffe070", glow: 0.2}
    - {shape: box, size: [0.72, 0.04, 0.62], at: [-0.03, 0.54, -0.08], color: "#fffaf0"}
    - {shape: cylinder, size: [1.06, 0.22, 0.92], at: [-0.03, 0.67, -0.08], sides: 4, taper: 0.5, smooth: false, color: "#1a48c0", color_to: "#3f8cff"}
    - {use: _post_office_letter, size: 0.48, at: [0.02, 0.93, -0.03], turn: [-14, 35, 6]}
    - {use: _building_star, size: 0.2, at: [0.17, 1.13, -0.17], turn: [-14, 45, -15]}
    - {use: _island_door, size: [0.22, 0.32, 1], at: [0.1, 0.06, 0.195]}
    - {use: _building_lit_window, size: 0.17, at: [-0.18, 0.29, 0.195]}
    - {use: _building_lit_window, size: 0.16, at: [0.295, 0.31, -0.21], turn: [0, 90, 0], copies: 2, step: [0, 0, 0.24]}
    - {use: _post_office_pillar, size: 0.36, at: [-0.33, 0.06, 0.36], turn: [0, 35, 0]}
    - {use: _post_office_parcel, size: 0.16, at: [0.37, 0.06, 0.3]}
    - {use: _post_office_parcel, size: 0.12, at: [0.38, 0.06, 0.1], turn: [0, 20, 0]}
    - {shape: box, size: [0.26, 0.03, 0.14], at: [0.1, 0.065, 0.29], round: 0.012, color: "#fffaf0"}
  post_office_ruin:
    - {use: _post_office_ruin, turn: [0, -45, 0]}
  _post_office_old_letter:
    - {shape: slab, points: [[-0.5, -0.34], [0.25, -0.34], [0.32, -0.18], [0.5, -0.12], [0.5, 0.34], [-0.5, 0.34]], thickness: 0.08, round: 0, color: "#c2b9a8", color_to: "#e0d8c6", glow: 0.15}
    - {shape: tube, points: [[-0.46, 0.3, 0.04], [0, -0.07, 0.04]], thickness: 0.05, sides: 6, mirror: true, color: "#75624f"}
    - {shape: ball, size: [0.2, 0.2, 0.1], at: [0, -0.06, 0.05], color: "#9a7466"}
  _post_office_ruin:
    - {shape: box, size: [0.84, 0.05, 0.82], at: [0, 0.025, 0], color: "#6f6962", color_to: "#8f8890", gloss: 0}
    - {use: _island_broken_wall, size: [0.62, 0.55, 1], at: [-0.03, 0.04, -0.33]}
    - {use: _island_broken_wall, size: [0.52, 0.38, 1], at: [0.27, 0.04, -0.08], turn: [0, 90, 0]}
    - {use: _island_broken_front, size: [0.62, 0.48, 1], at: [-0.03, 0.04, 0.18]}
    - {shape: cylinder, size: [0.8, 0.17, 0.66], at: [-0.04, 0.43, -0.1], turn: [-4, 0, -18], sides: 4, taper: 0.5, smooth: false, color: "#6c7484", color_to: "#98a0ac", gloss: 0}
    - {use: _building_hole, size: [0.22, 0.2, 0.2], at: [0.17, 0.38, -0.06], turn: [-32, 90, 0]}
    - {use: _post_office_old_letter, size: 0.4, at: [-0.04, 0.62, -0.06], turn: [-24, 40, -22]}
    - {use: _post_office_pillar, size: 0.33, at: [-0.28, 0.04, 0.35], turn: [0, 35, 20], color: "#9a7466"}
    - {use: _post_office_parcel, size: 0.14, at: [0.36, 0.05, 0.12], turn: [10, 20, 0], color: "#a8927a"}
    - {use: _island_litter}
  _coral_nursery_branch:
    - {shape: tube, points: [[0, 0, 0], [0.03, 0.3, 0], [-0.03, 0.58, 0], [0.03, 0.9, 0]], curved: true, thickness: [0.15, 0.09], sides: 8, color: "#ff2c60", color_to: "#ff8a90", glow: 0.35}
    - {shape: tube, points: [[0.02, 0.38, 0], [0.13, 0.53, 0.04], [0.16, 0.7, 0.05]], curved: true, thickness: 0.085, sides: 8, color: "#ff5474", color_to: "#ff8a90", glow: 0.35}
    - {shape: tube, points: [[-0.02, 0.58, 0], [-0.14, 0.77, 0.03]], thickness: 0.08, sides: 8, color: "#ff6880", color_to: "#ff8a90", glow: 0.35}
    - {shape: ball, size: 0.11, at: [0.03, 0.9, 0], copies: 2, step: [0.13, -0.2, 0.05], sides: 8, color: "#ffb0b0", glow: 0.4}
    - {shape: ball, size: 0.1, at: [-0.14, 0.77, 0.03], sides: 8, color: "#ffb0b0", glow: 0.4}
  _coral_nursery_coral:
    - {use: _coral_nursery_branch}
    - {use: _coral_nursery_branch, size: 0.82, at: [0, 0.06, 0.02], turn: [0, 0, 42]}
    - {use: _coral_nursery_branch, size: 0.76, at: [0, 0.06, 0.02], turn: [0, 0, -46]}
  _coral_nursery_tubes:
    - {shape: cylinder, size: [0.3, 0.8, 0.3], at: [0.22, 0.36, 0], turn: [0, 0, -20], taper: 1.3, copies: 3, spin: [0, 120, 0], step: [0, -0.1, 0], color: "#ff8a18", color_to: "#ffd840", glow: 0.25}
    - {shape: ball, size: [0.26, 0.05, 0.26], at: [0.357, 0.736, 0], turn: [0, 0, -20], copies: 3, spin: [0, 120, 0], step: [0, -0.1, 0], color: "#b84818"}
  _coral_nursery_fish:
    - {shape: ball, size: [0.8, 0.56, 0.26], color: "#ff8a18", color_to: "#ffc020", glow: 0.5}
    - {shape: ball, size: [0.18, 0.58, 0.3], at: [-0.06, 0, 0], color: "#ffffff", glow: 0.6}
    - {shape: slab, points: [[-0.3, 0], [-0.62, 0.24], [-0.62, -0.24]], thickness: 0.06, color: "#ff8a18", glow: 0.5}
    - {shape: ball, size: 0.12, at: [0.2, 0.07, 0.1], sides: 8, color: "#141a30"}
  _coral_nursery_pot:
    - {shape: lathe, points: [[0.3, 0], [0.46, 0.2], [0.5, 0.42]], color: "#ffb5cb", color_to: "#fffaf0", gloss: 0.5}
    - {shape: cylinder, size: [0.84, 0.02, 0.84], at: [0, 0.42, 0], color: "#28b8f8", glow: 0.5}
  _coral_nursery_rib:
    - {shape: tube, points: [[-0.35, 0, 0], [-0.35, 0.38, 0], [-0.25, 0.62, 0], [0, 0.78, 0]], curved: true, thickness: 0.045, sides: 8, color: "#fffaf0", glow: 0.3}
  coral_nursery:
    - {use: _coral_nursery, turn: [0, -30, 0]}
  _coral_nursery:
    - {shape: box, size: [0.82, 0.16, 0.68], at: [0, 0.08, -0.04], round: 0.04, color: "#0c8898", color_to: "#2fd0c0"}
    - {shape: box, size: [0.7, 0.02, 0.56], at: [0, 0.158, -0.04], round: 0.01, color: "#28b8f8", gloss: 0.7, glow: 0.5}
    - {shape: slab, points: [[-0.35, 0], [0.35, 0], [0.35, 0.38], [0.32, 0.51], [0.25, 0.62], [0.13, 0.71], [0, 0.78], [-0.13, 0.71], [-0.25, 0.62], [-0.32, 0.51], [-0.35, 0.38]], thickness: 0.36, at: [0, 0.15, -0.15], round: 0, color: "#1888e0", color_to: "#8ff0ff", gloss: 0.8, glow: 0.45}  # the glass
    - {use: _coral_nursery_rib, at: [0, 0.15, -0.33], copies: 3, step: [0, 0, 0.185], mirror: true}
    - {shape: tube, points: [[0.35, 0.5, -0.33], [0.35, 0.5, 0.04]], thickness: 0.03, sides: 6, copies: 2, step: [-0.1, 0.27, 0], mirror: true, color: "#fffaf0", glow: 0.3}
    - {shape: tube, points: [[0, 0.93, -0.33], [0, 0.93, 0.04]], thickness: 0.05, sides: 8, color: "#fffaf0", glow: 0.3}
    - {use: _building_star, size: 0.2, at: [0, 1.02, 0.04], turn: [-10, 25, 0]}
    - {use: _coral_nursery_coral, size: 0.54, at: [0.02, 0.15, 0.13], turn: [0, 10, 0]}
    - {use: _coral_nursery_fish, size: 0.2, at: [-0.04, 0.76, 0.06], turn: [0, 0, 10]}
    - {shape: ball, size: 0.045, at: [0.09, 0.77, 0.04], copies: 2, step: [0.06, -0.06, 0], color: "#ffffff", glow: 0.7}  # bubbles
    - {use: _coral_nursery_tubes, size: 0.22, at: [-0.26, 0.16, 0.2]}
    - {use: _island_scallop, size: 0.3, at: [0.29, 0.17, 0.2], turn: [-10, 25, 0], color: "#b060ff"}
    - {use: _coral_nursery_pot, size: 0.2, at: [-0.16, 0, 0.41], copies: 2, step: [0.34, 0, 0]}
    - {use: _coral_nursery_coral, size: 0.16, at: [-0.16, 0.07, 0.41], turn: [0, 30, 0]}
    - {use: _coral_nursery_tubes, size: 0.14, at: [0.18, 0.08, 0.41]}
    - {use: _coral_nursery_pot, size: 0.2, at: [0.51, 0, 0]}
    - {use: _coral_nursery_coral, size: 0.2, at: [0.51, 0.07, 0], turn: [0, 30, 0], color: "#ff8a28"}
  coral_nursery_ruin:
    - {use: _coral_nursery_ruin, turn: [0, -30, 0]}
  _coral_nursery_ruin:
    - {shape: box, size: [0.8, 0.14, 0.66], at: [0, 0.07, -0.04], round: 0.03, color: "#6f7670", color_to: "#a4a89c", gloss: 0}
    - {shape: box, size: [0.68, 0.02, 0.54], at: [0, 0.137, -0.04], round: 0.01, color: "#574d42", gloss: 0}
    - {use: _building_crack, size: [0.24, 0.14, 0.2], at: [0.12, 0.072, 0.265]}
    - {shape: slab, points: [[-0.34, 0], [0.34, 0], [0.34, 0.3], [0.2, 0.16], [0.1, 0.38], [-0.03, 0.26], [-0.12, 0.52], [-0.22, 0.4], [-0.34, 0.46]], thickness: 0.02, at: [0, 0.13, -0.32], round: 0, color: "#7c8a8c", color_to: "#b4c0c0"}  # broken glass
    - {use: _coral_nursery_rib, size: [1, 0.85, 1], at: [0, 0.12, -0.32], mirror: true, color: "#b8a68c"}
    - {use: _coral_nursery_rib, size: [1, 0.8, 1], at: [0, 0.1, -0.13], turn: [0, 0, -7], copies: 2, step: [0, -0.03, 0.19], color: "#b8a68c"}
    - {use: _island_stump, size: [0.05, 0.3, 0.05], at: [0.35, 0.12, -0.13], turn: [0, 0, -12], copies: 2, step: [0, -0.08, 0.19]}
    - {use: _coral_nursery_coral, size: 0.42, at: [0.02, 0.12, 0.12], turn: [0, 20, -18], color: "#b09890"}
    - {use: _coral_nursery_pot, size: 0.16, at: [-0.14, 0.07, 0.4], turn: [0, 20, 75], color: "#9a7466"}
    - {use: _island_litter, size: 1.08, turn: [0, 10, 0]}
  _crystal_gate_cyan:
    - {shape: lathe, points: [[0.38, 0], [0.5, 0.74], [0, 1]], sides: 6, smooth: false, color: "#1878e8", color_to: "#8ffaff", gloss: 0.8, glow: 0.3}
  _crystal_gate_pink:
    - {shape: lathe, points: [[0.36, 0], [0.5, 0.68], [0, 1]], sides: 6, smooth: false, color: "#d828b8", color_to: "#ffb0e8", gloss: 0.8, glow: 0.3}
  _crystal_gate_dull:
    - {shape: lathe, points: [[0.38, 0], [0.5, 0.72], [0, 1]], sides: 6, smooth: false, color: "#746f74", color_to: "#c0c2c0", gloss: 0}
  crystal_gate:
    - {use: _crystal_gate, turn: [0, -20, 0]}
  _crystal_gate:
    - {shape: cylinder, size: [1.08, 0.06, 0.78], at: [0, 0.03, 0], sides: 8, smooth: false, color: "#38308f", color_to: "#6858c8"}
    - {shape: cylinder, size: [0.92, 0.06, 0.56], at: [0, 0.09, 0], sides: 8, smooth: false, color: "#5a48b0", color_to: "#9a88ec"}
    - {shape: slab, points: [[-0.26, 0], [0.26, 0], [0.26, 0.58], [0, 0.82], [-0.26, 0.58]], thickness: 0.02, round: 0, at: [0, 0.11, 0], color: "#8a38e0", color_to: "#201868", glow: 0.8}  # the night beyond
    - {shape: tube, points: [[0, 0.46, 0.02], [0.05, 0.5, 0.02], [0, 0.56, 0.02], [-0.09, 0.48, 0.02], [-0.02, 0.35, 0.02], [0.12, 0.42, 0.02], [0.11, 0.6, 0.02], [-0.06, 0.67, 0.02], [-0.18, 0.5, 0.02], [-0.1, 0.27, 0.02], [0.1, 0.22, 0.02]], curved: true, thickness: [0.045, 0.035, 0.008], sides: 6, color: "#ffc8ff", glow: 1}
    - {use: _crystal_gate_cyan, size: [0.22, 0.86, 0.22], at: [0.3, 0.1, 0], turn: [0, 0, -2], mirror: true}
    - {use: _crystal_gate_cyan, size: [0.17, 0.48, 0.19], at: [0.3, 0.72, 0.02], turn: [0, 0, 48], mirror: true}
    - {use: _crystal_gate_pink, size: [0.19, 0.4, 0.19], at: [0, 0.94, 0]}
    - {use: _crystal_gate_pink, size: [0.13, 0.28, 0.13], at: [0.12, 0.9, -0.02], turn: [0, 0, -30], mirror: true}
    - {use: _building_star, size: 0.24, at: [0, 0.95, 0.13], turn: [-12, 8, 0]}
    - {use: _crystal_gate_pink, size: [0.16, 0.48, 0.16], at: [0.38, 0.08, 0.03], turn: [0, 0, -20], mirror: true}
    - {use: _crystal_gate_pink, size: [0.12, 0.27, 0.12], at: [0.3, 0.08, 0.14], turn: [22, 0, -8], mirror: true}
    - {shape: box, size: [0.3, 0.02, 0.24], at: [0, 0.12, 0.14], round: 0.008, color: "#ffd848", glow: 0.5}
    - {shape: box, size: [0.3, 0.07, 0.14], at: [0, 0.035, 0.32], round: 0.008, color: "#ffd848", glow: 0.5}
  crystal_gate_ruin:
    - {use: _crystal_gate_ruin, turn: [0, -20, 0]}
  _crystal_gate_ruin:
    - {shape: cylinder, size: [1.04, 0.05, 0.76], at: [0, 0.025, 0], sides: 8, smooth: false, color: "#6f6962", color_to: "#8f8884", gloss: 0}
    - {shape: cylinder, size: [0.88, 0.06, 0.54], at: [0, 0.075, 0], turn: [0, 6, 2], sides: 7, smooth: false, color: "#7c7470", color_to: "#aca49a", gloss: 0}
    - {use: _building_crack, size: [0.3, 0.4, 0.06], at: [-0.04, 0.105, 0.05], turn: [-90, 180, 0]}
    - {use: _crystal_gate_dull, size: [0.22, 0.76, 0.22], at: [-0.3, 0.06, 0], turn: [0, 0, 3]}
    - {use: _crystal_gate_dull, size: [0.16, 0.44, 0.18], at: [-0.32, 0.6, 0.02], turn: [0, 0, -58]}
    - {use: _building_crack, size: [0.13, 0.26, 0.14], at: [-0.31, 0.42, 0.09]}
    - {shape: cylinder, size: [0.18, 0.42, 0.18], at: [0.31, 0.28, 0], turn: [0, 0, -8], taper: 1.2, sides: 6, smooth: false, color: "#746f74", color_to: "#b0b0b0", gloss: 0}
    - {use: _crystal_gate_dull, size: [0.11, 0.2, 0.11], at: [0.37, 0.45, -0.02], turn: [0, 0, -8]}
    - {use: _crystal_gate_dull, size: [0.16, 0.44, 0.16], at: [0.28, 0.14, 0.14], turn: [0, 25, 82]}
    - {use: _crystal_gate_dull, size: [0.14, 0.34, 0.14], at: [0.38, 0.04, 0.04], turn: [0, 0, -28], mirror: true, color: "#9a8488"}
    - {use: _building_star, size: 0.2, at: [-0.24, 0.12, 0.27], turn: [-40, 20, 20], color: "#a8966f"}
    - {use: _island_litter, turn: [0, -15, 0]}
  _observatory_telescope:
    - {shape: cylinder, size: [0.13, 0.3, 0.13], at: [0, 0.2, 0], color: "#e08a10", color_to: "#ffc020", gloss: 0.8}
    - {shape: cylinder, size: [0.17, 0.2, 0.17], at: [0, 0.44, 0], color: "#fffaf0", gloss: 0.6, glow: 0.2}
    - {shape: cylinder, size: [0.22, 0.12, 0.22], at: [0, 0.58, 0], color: "#f0a018", color_to: "#ffd848", gloss: 0.8, glow: 0.2}
    - {shape: ring, size: 0.2, at: [0, 0.35, 0], thickness: 0.18, color: "#f0483e"}
    - {shape: ball, size: [0.18, 0.06, 0.18], at: [0, 0.64, 0], color: "#58e0ff", gloss: 0.9, glow: 0.6}
  _observatory_dome:
    - {shape: ball, size: [0.7, 0.74, 0.7], sides: 24, color: "#141468", color_to: "#3858e8", gloss: 0.6}
    - {shape: ring, size: [0.76, 1.5, 0.72], thickness: 0.11, turn: [0, 0, 90], sides: 24, color: "#141438"}  # the slit
    - {shape: ring, size: [0.77, 0.72, 0.73], thickness: 0.045, at: [0.075, 0, 0], turn: [0, 0, 90], sides: 24, mirror: true, color: "#ffc828", gloss: 0.6}
  observatory:
    - {shape: cylinder, size: [0.94, 0.08, 0.94], at: [0, 0.04, 0], sides: 10, taper: 0.94, smooth: false, color: "#5a48b0", color_to: "#8f7ae0"}
    - {shape: cylinder, size: [0.74, 0.46, 0.74], at: [0, 0.31, 0], sides: 24, color: "#d8d0f0", color_to: "#fffaf0", glow: 0.25}
    - {shape: cylinder, size: [0.76, 0.07, 0.76], at: [0, 0.11, 0], sides: 24, color: "#19bfc4"}
    - {shape: cylinder, size: [0.81, 0.06, 0.81], at: [0, 0.55, 0], sides: 24, color: "#f0a018", color_to: "#ffd848", gloss: 0.6}
    - {use: _observatory_dome, at: [0, 0.58, 0], turn: [0, 64, 0]}
    - {use: _observatory_telescope, size: [1, 1.15, 1], at: [0, 0.65, 0], turn: [50, 64, 0]}
    - {use: _building_star, size: 0.17, at: [-0.1, 0.76, 0.3], turn: [-30, -18, 10]}
    - {use: _building_star, size: 0.11, at: [-0.21, 0.86, 0.11], turn: [-50, -55, 0]}
    - {use: _building_star, size: 0.09, at: [-0.27, 0.67, 0.22], turn: [-14, -50, 20]}
    - {use: _building_lit_door, size: [0.22, 0.34, 1], at: [-0.19, 0.08, 0.3], turn: [0, -32, 0]}
    - {use: _building_porthole, size: 0.15, at: [0.09, 0.34, 0.36], turn: [0, 14, 0], copies: 2, spin: [0, 38, 0]}
    - {shape: box, size: [0.26, 0.06, 0.14], at: [-0.26, 0.03, 0.42], turn: [0, -32, 0], color: "#ffd848"}
    - {use: _building_star, size: 0.2, at: [0.3, 0.16, 0.36], turn: [-20, 10, -15]}
  observatory_ruin:
    - {shape: cylinder, size: [0.92, 0.06, 0.92], at: [0, 0.03, 0], sides: 10, taper: 0.94, smooth: false, color: "#6f6962", color_to: "#99938a", gloss: 0}
    - {shape: cylinder, size: [0.74, 0.32, 0.74], at: [0, 0.21, 0], sides: 12, smooth: false, color: "#999083", color_to: "#d2c9b8", gloss: 0}
    - {shape: cylinder, size: [0.64, 0.02, 0.64], at: [0, 0.37, 0], color: "#3d352f"}
    - {use: _observatory_panel, at: [0, 0.37, 0], turn: [0, -45, 0], copies: 5, spin: [0, -30, 0]}
    - {use: _observatory_panel, size: [1, 0.45, 1], at: [0, 0.37, 0], turn: [0, 160, 0]}
    - {shape: tube, points: [[0.34, 0.36, 0], [0.3, 0.54, 0], [0.18, 0.67, 0], [0.02, 0.72, 0]], curved: true, thickness: 0.035, sides: 6, turn: [0, 10, 0], copies: 2, spin: [0, 45, 0], color: "#a8966f"}
    - {use: _observatory_telescope, size: 0.9, at: [0, 0.34, 0.06], turn: [50, 70, 0], color: "#a8966f"}
    - {shape: ball, size: [0.16, 0.06, 0.16], at: [0.418, 0.713, 0.212], turn: [50, 70, 0], color: "#6c7c84"}  # the dull lens
    - {use: _building_star, size: 0.17, at: [-0.3, 0.12, 0.42], turn: [-30, 0, 20], color: "#a8966f"}
    - {use: _building_boarded_door, size: [0.2, 0.27, 1], at: [-0.19, 0.06, 0.3], turn: [0, -32, 0]}
    - {use: _building_crack, size: [0.2, 0.24, 0.2], at: [0.1, 0.25, 0.335], turn: [0, 15, 0]}
    - {use: _island_litter, size: 1.08, turn: [0, -45, 0]}
  _observatory_panel:
    - {shape: tube, points: [[0, 0, 0.33], [0, 0.16, 0.29], [0, 0.28, 0.18], [0, 0.34, 0.04]], curved: true, thickness: [0.06, 0.055, 0.04, 0.012], size: [3.6, 1, 1], sides: 6, color: "#636a7c", color_to: "#98a0ac", gloss: 0}
