# Three boosters. None counts as a step. A level cannot be lost, so there is no second chance.
systems:
  undo: {keeps: [boosters_paid]}

prefabs:
  pull_token: {extends: token, sphere: {color: "#e8503f", face: hook.svg}}
  smash_token: {extends: token, sphere: {color: "#6b7acc", face: hammer.svg}}
  breather_token: {extends: token, sphere: {color: "#2fb860", face: mug.svg}}

tables:
  boosters:
    rows:
      pull: {title: Hook, note: "Pulls a crate beside you, as you step back.", token: pull_token, aimed: true}
      smash: {title: Mallet, note: Smashes one inner wall., token: smash_token, aimed: true}
      breather: {title: Tea break, note: Takes ten steps off your count., token: breather_token}

variables:
  boosters_paid: {type: list}   # in this game, in order
  boosters_at_work: 0           # how many of those have not been undone

formulas:
  beside_keeper: "[[piece_at(step(one, way)), one, opposite(way)] for one in tagged('keeper') for way in directions() if step(one, way)]"
  # Each crate that can be pulled, with the keeper and the way that they would go
  pulls: "[[crate, one, way] for crate, one, way in beside_keeper if crate and step(one, way) and is_free(step(one, way))]"
  inner_walls: "[wall for wall in tagged('wall') if count(around(wall)) == 4 and not all(has(cell, 'wall') for cell in around(wall))]"
  booster_targets(name): "[pull[0] for pull in pulls] if name == 'pull' else inner_walls"
  booster_fits(name): name != 'breather' or steps >= 10

events:
  pulled: [keeper, way]

rules:
  use_pull:
    when: boost
    each: "[pull for pull in pulls if event.name == 'pull' and pull[0] == event.target]"
    do:
      - move: {target: "it[:2]", toward: "it[2]"}
      - emit: {event: pulled, with: {keeper: "it[1]", way: "it[2]"}}
  face_crate:
    when: pulled
    do: [change: {target: event.keeper, set: {tile.pose: "'push_' + opposite(event.way)"}}]
  use_smash:
    when: boost
    if: event.name == 'smash'
    do:
      - each: "[wall for wall in tagged('wall') if cell_of(wall) == step(event.target, 'up')]"   # Its face shows now.
        do: [change: {target: it, set: {tile.pose: "'face'"}}]
      - burst: {effect: rubble, at: event.target.at, scale: quay.grid.scale}
      - sound: bump
      - shake: 6
      - remove: event.target
  use_breather:
    when: boost
    if: event.name == 'breather'
    do: [add: {steps: -10}, float: {text: -10 steps, at: [326, 150], style: points, seconds: 1.4}]
  note_booster:
    when: boost
    do: [add: {boosters_paid: event.name, boosters_at_work: 1}]
  return_boosters:   # Those whose work an undo has taken back
    when: undone
    do:
      - each: boosters_paid[boosters_at_work:]
        do: [put: {in: booster_stock, key: it, value: stock_of(it) + 1}]
      - set: {boosters_paid: "boosters_paid[:boosters_at_work]"}

widgets:
  boosters: {at: [389, 900], size: [76, 76]}
