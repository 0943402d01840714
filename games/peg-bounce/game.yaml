# Peg Bounce: light every orange peg with ten balls.
format: 2
title: Peg Bounce
extends: [base/journey, base/meter, base/lessons]
include: [pieces.yaml, look.yaml, audio.yaml, powers.yaml, fixtures.yaml, finale.yaml, worlds.yaml, levels.yaml]

about:
  blurb: Light every orange peg, from lake to stars
  logo: title.svg
  color: "#1f6f9c"
  cover: [orange, blue, green]
  order: 8
  help:
    - {text: "Drag to aim, let go to fire. Every fifth peg of a shot pays more.", show: [ball, blue, lit_blue]}
    - {text: Light all the orange star pegs with ten balls., show: orange}
    - {text: "Green pegs give a second ball, a blast or a fireball.", show: [green, blast, flame]}
    - {text: "The bucket returns a ball. Keep 2 balls for two stars, 4 for three.", show: pail}
    - {text: "After the last orange, bonus buckets pay up to 5,000 a ball.", show: jackpot}

systems:
  supply:
  cannon:
  tweens:
  physics: {gravity: 820, steps: 3}
  pops:
  zones:
  rests:
  timers:
  lulls:

variables:
  motif: ""     # what the level's pegs depict
  greens: 2     # blue pegs that start green
  balls: {start: 10, min: 0}
  hits: 0       # pegs lit by this shot
  multiplier: 1
  has_fired: {start: false, scope: profile}
  second_chance_note: Three more balls

formulas:
  # What would be left after a win with the shot in flight, or else with the next one.
  spare_balls: balls if finale or tagged('ball') else balls - 1
  star_share: clamp(1 + spare_balls / 2, 0, 3)

events:
  struck: [peg]
  lit: [peg]   # It is gone by then, and its lit twin stands in its place.

rules:
  begin:
    when: started
    do: [become: {target: "sample(tagged('blue'), min(greens, count(tagged('blue'))))", prefab: power}, emit: start_drives]
  fire:
    when: fired
    do:
      - set: {balls: balls - 1, hits: 0, has_fired: true}
      - sound: fire
      - burst: {effect: sparks, at: event.at}
  touch:
    when: touched
    do:
      - {if: "'unlit' in event.a.tags", emit: {event: struck, with: {peg: event.a}}}
      - {if: event.speed > 60, sound: {name: knock, at: event.at, volume: "min(1, event.speed / 500)"}}
      - {if: "'bumper' in event.a.tags", burst: {effect: shockwave, at: event.a.at, color: "#ff9ccf"}}
  light:
    when: struck
    let: {peg: event.peg}
    if: peg in tagged('unlit')   # Two balls may strike it in one tick.
    do:
      - set: {hits: hits + 1, multiplier: 1 + hits // 5}
      - change: {target: tagged('ball'), set: {data.idle: 0}}
      - add: {score: peg.data.points * multiplier}
      - float: {text: "{peg.data.points * multiplier}", at: "peg.at - [0, 22]", style: peg_points, seconds: 0.6}
      - sound: {name: note, at: peg.at, pitch: "2 ** (round((min(hits, 22) - 1) * 12 / 7 + 0.25) / 12)"}   # major
      - burst: {effect: shockwave, at: peg.at, color: peg.sphere.color, scale: 0.6}
      - {if: hits % 5 == 0, float: {text: "x{multiplier}", at: [270, 250], style: call_out, alone: true}}
      - {if: peg.prefab == 'orange', burst: {effect: stars, at: peg.at, scale: 0.7}}
      - {if: peg.prefab == 'green', spawn: {prefab: ball, at: "peg.at + [0, 22]", velocity: [270 - peg.x, 60]}}
      - if: drives and peg.data.drive   # Its twin rides on.
        do:
          - spawn: {prefab: "'lit_' + peg.prefab", at: peg.at, data: {drive: peg.data.drive, home: peg.data.home}, as: twin}
          - tween: {target: twin, at: peg.tween.at if peg in tagged('tween') else peg.at, seconds: 0.3, ease: linear}
          - remove: peg
        else: [become: {target: peg, prefab: "'lit_' + peg.prefab"}]
      - {if: peg.prefab != 'blue', emit: {event: lit, with: {peg: peg}}}
  catch:
    when: entered
    about: [bucket, ball]
    if: event.zone == bucket
    do:
      - add: {balls: 1, score: 250 if hits else 0}   # Else shots straight into it would score for ever.
      - float: {text: Free ball!, at: ["clamp(bucket.x, 150, 390)", 820], style: call_out, seconds: 1.2}
      - burst: {effect: stars, at: event.visitor.at}
      - sound: {name: bonus, at: bucket.at}
      - rumble: 0.08
      - remove: event.visitor
  drain:
    when: entered
    if: event.zone == lake and not finale
    do:
      - burst: {effect: splash, at: event.visitor.at}
      - sound: {name: splash, at: event.visitor.at}
      - remove: event.visitor
  free_ball:   # It is stuck, or has flown for too long. The nudge tips it off what cannot pop.
    when: [rested, rang]
    about: ball
    do: [pop: tagged('lit'), push: {target: event.entity, by: ["pick([-45, 45])", 0]}]
  give_up:   # Nothing has freed it for three rings, as in a bowl of bumpers.
    when: rang
    about: ball
    do:
      - change: {target: event.entity, set: {data.idle: event.entity.data.idle + 1}}
      - {if: event.entity.data.idle >= 3, burst: {effect: sparks, at: event.entity.at}}
      - {if: event.entity.data.idle >= 3, remove: event.entity}
  sweep:
    when: settled
    do:
      - pop: tagged('lit')
      - {if: event.entity == turn and not tagged('orange'), end: won}
      - {if: event.entity == turn and balls == 0, end: lost}
  vanish:
    when: popped
    do:
      - burst: {effect: sparks, at: event.at, color: event.color}
      - sound: {name: pop, at: event.at, pitch: "1 + min(event.order, 20) * 0.04"}
  reward:
    before: keep_score
    when: won
    do: [set: {stars: 1 + balls // 2}, add: {score: 1000 * balls}, sound: fanfare]
  mourn: {when: lost, do: [sound: game_over]}
  go_on: {when: second_chance, do: [add: {balls: 3}, sound: bonus]}

bot:
  goal: balls * 0.9 - count(tagged('orange')) - count(tagged('unlit')) / 20
  until: not flight.lull.busy
  foresight: 6
  tries: 4
