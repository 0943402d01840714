# Peg Bounce: light every orange peg with ten balls.
format: 2
title: Peg Bounce
extends: base/levels
include: [pieces.yaml, look.yaml, audio.yaml, levels.yaml]

about:
  blurb: Light up every orange peg
  logo: title.svg
  color: "#1f6f9c"
  cover: [orange, blue, green]
  order: 8
  help:
    - Drag to aim and let go to fire. Struck pegs light up, then go.
    - Clear the orange star pegs with ten balls.
    - The bucket returns a ball. A green peg adds another.
    - Every fifth peg of a shot raises its multiplier.
    - Keep 2 balls for two stars, or 4 for three.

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

events:
  struck: [peg]

rules:
  begin:
    when: started
    do: [become: {target: "sample(tagged('blue'), min(greens, count(tagged('blue'))))", prefab: green}]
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
      - {if: peg.prefab == 'green', sound: {name: bonus, at: peg.at, pitch: 1.5}}
      - become: {target: peg, prefab: "'lit_' + peg.prefab"}
  last_orange:
    when: struck
    if: event.peg.prefab == 'orange' and not tagged('orange')
    do:
      - float: {text: Last one!, at: [270, 250], style: call_out, seconds: 1.6, alone: true}
      - burst: {effect: stars, at: event.peg.at, scale: 2}
      - sound: cheer
      - shake: 7
      - rumble: 0.25
  catch:
    when: entered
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
    if: event.zone == lake
    do:
      - burst: {effect: splash, at: event.visitor.at}
      - sound: {name: splash, at: event.visitor.at}
      - remove: event.visitor
  free_ball:   # It is stuck, or has flown for too long. The nudge tips it off what cannot pop.
    when: [rested, rang]
    do: [pop: tagged('lit'), push: {target: event.entity, by: ["pick([-45, 45])", 0]}]
  give_up:   # Nothing has freed it for three rings, as in a bowl of bumpers.
    when: rang
    if: "'ball' in event.entity.tags"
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

bot:
  goal: balls * 0.9 - count(tagged('orange')) - count(tagged('unlit')) / 20
  until: not flight.lull.busy
  foresight: 6
  tries: 4
