# The six islands of the story. Each keeps its own board.
prefabs:
  tree: {radius: 40, tags: plant, prop: , figure: {sway: {grow: 0.012, seconds: 4}}}
  shrub: {radius: 20, tags: plant, prop: , figure: }
  palm: {extends: tree}
  tall_palm: {extends: tree}
  mangrove: {extends: tree}
  giant_mushroom: {extends: tree}
  snowy_pine: {extends: tree}
  ice_spire: {extends: tree}
  silver_palm: {extends: tree}
  crystal_outcrop: {extends: tree}
  cherry_tree: {extends: tree}
  maple_tree: {extends: tree}
  cactus: {extends: tree}
  charred_tree: {extends: tree}
  bush: {extends: shrub}
  fern: {extends: shrub}
  flower_patch: {extends: shrub}
  boulder: {extends: shrub}
  cattails: {extends: shrub}
  lily_pond: {extends: shrub}
  snow_drift: {extends: shrub}
  meteorite: {extends: shrub}
  moonflowers: {extends: shrub}
  volcano: {extends: shrub, radius: 80}
  mascot:   # The present season's last tier
    radius: 30
    figure: "tiers(season)[-1] if season else ''"

entities:
  board:
    island:
      shore: [[-10, -272], [140, -258], [268, -180], [346, -16], [290, 84], [172, 160], [62, 244],
              [-50, 276], [-196, 206], [-338, 66], [-318, -84], [-196, -214]]
      tiles: ["#f8dba0", "#efc987"]

tables:
  islands:   # One `opens` after so many requests. Lisa says its `greeting` on arrival.
    columns: {title: text, opens: number, emblem: text, greeting: text}
    rows:
      banana_cay:
        {title: Banana Cay, opens: 0, emblem: lighthouse,
         greeting: "I'm Lisa, home at last and starving. Drag three bananas side by side!"}
      pearl_lagoon:
        {title: Pearl Lagoon, opens: 20, emblem: shell_fountain,
         greeting: "Mind the wet tiles. The tide leaves presents on them, like a cat."}
      ember_peak:
        {title: Ember Peak, opens: 40, emblem: volcano,
         greeting: "Hot, hot, hot! Merge on a vent and it earns double stars. Ow."}
      firefly_marsh:
        {title: Firefly Marsh, opens: 60, emblem: lantern_tower,
         greeting: "The creepers creep. But merge four, and fireflies carry off a cloud."}
      penguin_rock:
        {title: Penguin Rock, opens: 80, emblem: bell_tower,
         greeting: "Things freeze here, me included. A merge beside them thaws them."}
      starfall_atoll:
        {title: Starfall Atoll, opens: 100, emblem: observatory,
         greeting: "Duck! That was a star. A fallen one merges with any pair."}

levels:
  banana_cay:
    map: |
      $F  F   Lwf Pf  cvF F
      F   f   f   bwf zf  tvF
      f   b   .   b   f   F
      bwf .   .   .   twf xf
      of  .   b   .   f   Bvf
      Bwf f   xf  bwf f   f
      A   svf awf hf  Lvf A
      cA  A   HwA A   A   $A
    place:
      - {prefab: beach_hut, at: [176, 382]}
      - {prefab: dock, at: [432, 706]}
      - {prefab: fruit_stall, at: [78, 458]}
      - {prefab: lighthouse, at: [436, 390]}
      - {prefab: mascot, at: [160, 730]}
      - {prefab: [palm, tall_palm], at: [266, 334], to: [360, 342], count: 2}
      - {prefab: [bush, flower_patch], at: [28, 512], to: [84, 388], count: 2}
      - {prefab: [fern, boulder], at: [30, 630], to: [500, 586], count: 2}
  pearl_lagoon:
    fog_price: 4
    fog_rise: 4
    twists: [tide]
    entities:
      board:
        grid: {widest: 2000}
        camera: {least: 0.5, reach: [383, 320]}
        island:
          without: shore
          seed: 2
          tiles: ["#fbe3c4", "#f3d0aa"]
          grass: "#3fd07a"
          cliff: "#c98546"
          beach: "#ffe9d2"
          shallows: "#8ffbe4"
          deep: "#12bfd6"
    map: |
      $A  A   Rvf f   A   cA  cA  -
      A   f   f   pwf f   f   f   f
      f   .   p   .   ~   svf f   f
      Cwf p   .   .   .   f   f   f
      f   ~   .   p   .   f   gvf ~f
      f   .   .   .   ~   Rwf f   zA
      A   Hvf f   swf f   A   Wwf Wvf
      $A  A   f   f   Lvf A   f   -
      -   ~f  f   f   f   KA  -   -
    place:
      - {prefab: stilt_house, at: [60, 426]}
      - {prefab: juice_bar, at: [475, 396]}
      - {prefab: boathouse, at: [-45, 500]}
      - {prefab: shell_fountain, at: [583, 473]}
      - {prefab: mascot, at: [75, 691]}
      - {prefab: [tall_palm, palm], at: [135, 373], to: [240, 325], count: 2}
      - {prefab: [palm, tall_palm], at: [349, 323], to: [403, 346], count: 2}
      - {prefab: [flower_patch, bush], at: [547, 612], to: [382, 734], count: 3}
      - {prefab: [bush, flower_patch], at: [-7, 638], to: [120, 734], count: 2}
  ember_peak:
    fog_price: 5
    fog_rise: 6
    twists: [vents]
    entities:
      board:
        grid: {widest: 2000}
        camera: {least: 0.5, reach: [421, 346]}
        island:
          without: shore
          seed: 3
          tiles: ["#f2cb92", "#e8b97a"]
          grass: "#a3a63a"
          cliff: "#6e3a32"
          beach: "#6b5a5e"
          shallows: "#4fdcf0"
          deep: "#1a6fdc"
      air: {at: [270, 520], emitter: {effect: embers, every: 0.5}}
    map: |
      $A  A   Mvf f   A   $A  f   -   -
      A   uwf f   f   Uvf f   f   f   -
      f   .   u   .   .   f   f   lf  KA
      Rvf u   .   ^   .   uwf lf  ^f  Mwf
      f   .   .   u   .   Xf  f   lwf KA
      f   ^   .   .   l   Cvf Uwf Mwf f
      A   f   Lwf f   Hwf A   KA  f   KA
      $A  A   f   f   A   cA  Xf  f   cA
      -   Rf  f   ^f  f   $A  ^f  f   -
      -   -   f   f   f   f   hA  -   -
    place:
      - {prefab: stone_shrine, at: [41, 413]}
      - {prefab: bandstand, at: [490, 381]}
      - {prefab: windmill, at: [-64, 487]}
      - {prefab: family_lodge, at: [599, 457]}
      - {prefab: volcano, at: [289, 254]}
      - {prefab: mascot, at: [55, 703]}
      - {prefab: [charred_tree, palm], at: [116, 360], to: [240, 299], count: 2}
      - {prefab: [palm, charred_tree], at: [349, 296], to: [419, 330], count: 2}
      - {prefab: [boulder, fern], at: [585, 612], to: [382, 760], count: 3}
      - {prefab: [fern, boulder], at: [-45, 638], to: [120, 760], count: 2}
  firefly_marsh:
    fog_price: 5
    fog_rise: 7
    twists: [fireflies]
    entities:
      board:
        grid: {widest: 2000}
        camera: {least: 0.5, reach: [459, 374]}
        island:
          without: shore
          seed: 4
          tiles: ["#d9cf9a", "#c9bd84"]
          grass: "#2f8f62"
          cliff: "#5c4630"
          beach: "#a39066"
          shallows: "#4fb59a"
          deep: "#1c5f78"
      air: {at: [270, 520], emitter: {effect: fireflies, every: 0.5}}
    map: |
      -   -   f   akf f   zkf f   hA  -   -
      -   zkf f   f   zkf hkf Ekf zf  f   -
      Ef  f   f   f   f   f   f   -   xf  kf
      f   f   f   .   .   .   xf  -   jkf jkf
      f   f   .   .   r   .   Ek  f   f   f
      f   f   .   .   .   .   .   f   f   f
      f   f   .   r   .   r   .   akf kf  f
      f   f   f   .   .   .   f   f   -   kf
      Tkf jkf -   -   f   f   f   kf  f   f
      -   xf  Tf  hkf xf  f   f   f   f   -
      -   -   f   f   f   hf  f   f   -   -
    place:
      - {prefab: ferry_landing, at: [23, 400]}
      - {prefab: mushroom_inn, at: [506, 365]}
      - {prefab: weavers_hut, at: [-82, 474]}
      - {prefab: lantern_tower, at: [615, 442]}
      - {prefab: lily_pond, at: [457, 548]}
      - {prefab: cattails, at: [83, 574]}
      - {prefab: mascot, at: [34, 715]}
      - {prefab: [mangrove, giant_mushroom], at: [98, 347], to: [240, 272], count: 3}
      - {prefab: [giant_mushroom, mangrove], at: [349, 270], to: [435, 315], count: 2}
      - {prefab: [cattails, lily_pond], at: [622, 612], to: [382, 786], count: 3}
      - {prefab: [lily_pond, cattails], at: [-82, 638], to: [120, 786], count: 2}
  penguin_rock:
    fog_price: 5
    fog_rise: 9
    twists: [frost]
    entities:
      board:
        grid: {widest: 2000}
        camera: {least: 0.5, reach: [497, 400]}
        island:
          without: shore
          seed: 5
          tiles: ["#cfeafc", "#b5dbf7"]
          grass: "#f2f9ff"
          cliff: "#7cc4f0"
          beach: "#c4ecff"
          shallows: "#7ff0f0"
          deep: "#1478c8"
      air: {at: [270, 520], emitter: {effect: snow, every: 0.5}}
    map: |
      -   -   -   f   f   hif f   zf  -   -   -
      -   -   f   f   mf  f   Iif f   f   -   -
      -   f   nif f   f   nf  f   f   hf  f   -
      mf  Yif f   zif .   .   .   f   f   Iif f
      Iif f   zf  .   .   e   .   .   nif f   f
      f   hif zif .   .   .   .   m   f   f   f
      f   f   zif .   e   .   ei  .   f   f   f
      zif Yif f   f   .   .   .   if  zf  f   f
      if  f   if  f   f   f   nif Yif f   f   Iif
      -   if  f   f   zif -   f   if  mif f   -
      -   -   f   f   if  -   f   f   if  -   -
      -   -   -   hf  Yf  -   if  f   -   -   -
    place:
      - {prefab: ice_harbour, at: [4, 386]}
      - {prefab: tea_house, at: [522, 350]}
      - {prefab: wool_mill, at: [-101, 461]}
      - {prefab: bell_tower, at: [631, 427]}
      - {prefab: mascot, at: [13, 727]}
      - {prefab: [snowy_pine, ice_spire], at: [79, 333], to: [240, 246], count: 3}
      - {prefab: [ice_spire, snowy_pine], at: [349, 243], to: [451, 299], count: 2}
      - {prefab: [snow_drift, boulder], at: [660, 612], to: [382, 813], count: 3}
      - {prefab: [boulder, snow_drift], at: [-120, 638], to: [120, 813], count: 2}
  starfall_atoll:
    fog_price: 5
    fog_rise: 10
    twists: [stars]
    entities:
      board:
        grid: {widest: 2000}
        camera: {least: 0.5, reach: [535, 428]}
        island:
          without: shore
          seed: 6
          tiles: ["#e2d2fa", "#cfbcf2"]
          grass: "#7a68cf"
          cliff: "#4a3a8c"
          beach: "#c9b4ee"
          shallows: "#6f8ff5"
          deep: "#232a80"
      air: {at: [270, 520], emitter: {effect: starlight, every: 0.5}}
    map: |
      -   -   -   f   f   f   zA  Swf f   -   -   -
      -   -   f   f   f   KA  f   f   f   Gf  -   -
      -   f   Xf  f   $A  Qf  f   f   f   Gf  lf  -
      hwf f   $A  $A  -   -   lwf f   hf  f   f   f
      zwf zA  Gwf -   -   -   -   zwf f   Gwf Swf zwf
      Gwf Xf  zA  -   -   -   -   lf  f   f   Qwf Xf
      zA  f   f   f   -   -   -   .   .   .   lwf Xf
      lwf Swf Gf  f   f   f   .   .   q   .   .   f
      Qf  f   f   f   zf  f   .   .   .   .   .   f
      f   zwf f   f   f   f   .   q   .   q   .   f
      -   f   f   f   f   f   f   .   .   .   f   -
      -   -   f   f   f   hwf f   f   f   f   -   -
      -   -   -   f   f   zwf f   Xf  f   -   -   -
    place:
      - {prefab: post_office, at: [-15, 373]}
      - {prefab: coral_nursery, at: [538, 334]}
      - {prefab: crystal_gate, at: [-120, 447]}
      - {prefab: observatory, at: [646, 411]}
      - {prefab: crystal_outcrop, at: [281, 503]}
      - {prefab: mascot, at: [-7, 739]}
      - {prefab: [silver_palm, crystal_outcrop], at: [60, 320], to: [240, 219], count: 3}
      - {prefab: [crystal_outcrop, silver_palm], at: [349, 217], to: [466, 284], count: 2}
      - {prefab: [moonflowers, meteorite], at: [697, 612], to: [382, 840], count: 3}
      - {prefab: [meteorite, moonflowers], at: [-157, 638], to: [120, 840], count: 2}
