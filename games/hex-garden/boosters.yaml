# The boosters: dig a plant up, take a planting back, and a wildflower that stands in for any plant.
systems:
  undo: {depth: 6, keeps: boosted}   # a planting, and the swaps after it

prefabs:
  dig_token: {extends: token, sphere: {color: "#e08a3c", face: trowel.svg}}
  undo_token: {extends: token, sphere: {color: "#6a7fe0", face: undo.svg}}
  wildflower:
    radius: 42
    piece: {wild: true}
    sphere:
      color: "#00000000"
      material: flat
      reach: 1.22
      art: wildflower.svg
      face: faces/tulip.svg
      moods: {blink: faces/tulip_blink.svg}

tables:
  boosters:
    rows:
      dig: {title: Trowel, note: Digs up any one plant., token: dig_token, aimed: true}
      undo: {title: Undo, note: Takes your last planting back., token: undo_token}
      wild: {title: Wildflower, note: Stands in for any plant in a group., token: wildflower}
  lessons:
    rows:
      wildflower: {text: "Plant it beside two alike. If it has a choice, it joins the finest."}

variables:
  steps_back: 0   # moves since just before the last planting, or 0 if that cannot be undone

formulas:
  booster_fits(name): >
    not tagged('settling') and
    (can_undo() and 0 < steps_back <= 6 if name == 'undo' else name == 'dig' or stump.supply.current != 'wildflower')
  is_met(name): stump.supply.current == name

rules:
  note_planting: {when: landed, if: event.played, do: [set: {steps_back: 1}]}
  keep_pace:   # To note a move, `undo` runs its rules early in the tick, which would cut the first pause by a tick.
    when: merged
    if: event.result and combo_until == 0
    do: [change: {target: event.result, set: {settling.ticks: event.result.settling.ticks + 1}}]
  dig_up:
    when: boost
    if: event.name == 'dig'
    do:
      - burst: {effect: crumbs, at: "event.target.at + [0, 20]", scale: 1.5}
      - burst: {effect: stars, at: event.target.at}
      - sound: {name: dig, at: event.target.at, pitch: 0.8}
      - remove: event.target
  take_back:
    when: boost
    if: event.name == 'undo'
    do: [{each: "range(0, steps_back)", do: [undo: {}]}, sound: rewind]
  sow_wild:   # It goes into the hand, and the deal waits behind it.
    when: boost
    if: event.name == 'wild'
    do:
      - load: {target: stump, prefab: wildflower}
      - swap: stump
      - burst: {effect: stars, at: stump.at}
  keep_boost:   # An undo from here would take the booster's work back too.
    when: [boost, undone]
    do: [set: {steps_back: 0}]
  look_for_lesson: {when: boost, after: sow_wild}
