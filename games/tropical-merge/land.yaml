# What lies over the tiles, how land is won from it, and the view that widens as it is.
variables:
  opened: 0        # clouds lifted on this island
  fog_price: 1     # in stars
  fog_rise: 3      # It goes up by one after so many clouds.

prefabs:
  weeds:   # A merge beside `growth` clears it, and so does a tap.
    radius: 30
    tags: [obstacle, growth, woody]
    blocker: {shade: "#2f7a2a73"}
    figure:
    data: {energy: 2, tool: axes}
  vines: {extends: weeds, data: {energy: 6}}
  creeper: {extends: weeds, blocker: {shade: "#0f4f5273"}}
  frost:
    extends: weeds
    tags: [obstacle, growth]
    blocker: {shade: "#7fd4ff80"}
    figure: {opacity: 0.66, offset: [0, 5]}
    data: {energy: 4, tool: fires}
  stump:   # These two take a tool, or much energy.
    extends: weeds
    tags: [obstacle, woody]
    blocker: {shade: "#5a3a1c50"}
    figure: {offset: [0, 4]}
    data: {energy: 12}
  lava_rock: {extends: stump, tags: obstacle, data: {energy: 16, tool: picks}}
  fog:
    title: Cloud
    radius: 52
    tags: fog
    blocker: {shade: "#b8763a4d"}
    figure: {picture: cloud.svg, offset: [0, 22], sway: {by: [3, 1], fade: 0.12, seconds: 6}}
    data: {level: 0, amulets: 0}   # what it needs besides stars
  far_fog: {extends: fog, data: {level: 5}}
  sealed_fog: {extends: fog, title: Sealed Cloud, figure: {picture: sealed_cloud.svg}, data: {amulets: 1}}
  cloud_sign: {radius: 30, tile: {box: false, art: cloud_sign.svg}}   # for the help page

legend:
  w: weeds
  v: vines
  k: creeper
  i: frost
  x: stump
  X: lava_rock
  f: fog
  F: far_fog
  A: sealed_fog
  "~": tide_mark
  "^": vent
  b: banana
  B: banana_bunch
  t: twig
  L: log
  s: seashell
  H: hibiscus
  p: pebble
  R: rock_pile
  C: coconut_half
  u: spade
  U: beach_ball
  M: bongo
  r: reed
  E: reed_bundle
  T: toadstool
  J: firefly_jar
  e: ice_cube
  I: icicle
  Y: mitten
  q: quill
  Q: letter
  G: amethyst
  S: sea_fan
  c: coin_stack
  $: coin_pouch
  z: spark_berry
  h: wicker_hamper
  K: wooden_chest
  P: banana_shoot
  W: chopping_block
  g: gravel_sack
  o: speckled_egg
  O: turtle_egg
  j: frogspawn
  n: blue_egg
  a: stone_axe
  l: chisel
  m: matchbox

formulas:
  effort(obstacle): "obstacle.data.energy / (2 if 'koa' in friends else 1)"
  cloud_price: "ceil(fog_price * (0.75 if 'orin' in friends else 1))"
  why_shut(cloud): >
    'Merge to earn more stars' if stars < cloud_price and cloud in frontier()
    else 'Open the land beside it first' if cloud not in frontier()
    else 'Reach level ' + text(cloud.data.level) + ' first' if player_level < cloud.data.level
    else 'This cloud needs an amulet' if amulets < cloud.data.amulets else ''
  open_land: "[point_of(cell) for cell in cells() if not has(cell, 'blocker')]"

events:
  clear: [growth]
  clear_with_energy: [obstacle]
  lift: [cloud]
  survey:
  frame:

rules:
  clear_beside_merge:
    when: merged
    each: blockers(event.parts)
    if: "'growth' in it.tags"
    do: [emit: {event: clear, with: {growth: it}}]
  tap_growth:
    when: tapped
    about: growth
    do: [emit: {event: clear_with_energy, with: {obstacle: growth}}]
  clear_with_energy:
    when: clear_with_energy
    if: energy >= effort(event.obstacle)
    do:
      - add: {energy: -effort(event.obstacle)}
      - float: {text: "-{effort(event.obstacle)} energy", at: "event.obstacle.at - [0, 40]", style: points}
      - emit: {event: clear, with: {growth: event.obstacle}}
    else: [emit: {event: say, with: {text: Not enough energy}}]
  clear:
    when: clear
    do:
      - remove: event.growth
      - add: {tally: {cleared: 1}}
      - {if: "'woody' in event.growth.tags", burst: {effect: leaves, at: event.growth.at}}
      - {if: "'woody' not in event.growth.tags", burst: {effect: puffs, at: event.growth.at}}
      - sound: {name: clear, at: event.growth.at}
  try_cloud:
    when: tapped
    about: fog
    if: why_shut(fog)
    do: [emit: {event: say, with: {text: "{why_shut(fog)}"}}]
    else:
      - add: {stars: -cloud_price, amulets: -fog.data.amulets, opened: 1}
      - {if: opened % fog_rise == 0, add: {fog_price: 1}}
      - emit: {event: lift, with: {cloud: fog}}
  lift:
    when: lift
    do:
      - remove: event.cloud
      - add: {tally: {clouds: 1}}
      - burst: {effect: puffs, at: event.cloud.at}
      - sound: {name: unveil, at: event.cloud.at}
      - {if: count(open_land) <= 48, emit: {event: frame, delay: 0.5}}   # Beyond that, the player steers.
  note_what_is_here:
    when: [clear, lift]
    each: unique(thing.prefab for thing in unblocked('item'))
    if: it not in found
    do: [emit: {event: find, with: {prefab: it}}]
  arrive:
    when: started
    if: level.number == 1
    do: [emit: frame]
    else: [emit: survey, emit: {event: frame, delay: 2}]
  survey:   # The whole of a new island, for a moment
    when: survey
    do: [look_at: {target: "[point_of(cell) for cell in cells()]", from: [70, 300], to: [470, 660]}]
  frame:
    when: frame
    if: not tagged('held')
    do: [look_at: {target: open_land, from: [72, 320], to: [468, 630], most: 1.85}]
