# Kawaii Fruits 3D: levels that ask for certain pieces, in as few drops as you can.
format: 2
title: Kawaii Fruits 3D
extends: [base/drop, base/levels]
include: [pieces.yaml, finish.yaml, look.yaml, audio.yaml, levels.yaml]

about:
  blurb: Drop and merge cute fruit
  logo: title.svg
  color: "#ff9330"
  cover: [dragon_fruit, lime, strawberry]
  order: 3
  help:
    - Drag to aim, and let go to drop.
    - Two alike that touch become the next one up.
    - Create what the level asks for. Fewer drops earn more stars.
    - Above the rim for over 2 seconds loses the level.

systems:
  physics: {gravity: 1600, spin_drag: 4, top_rise: 560}

# A level sets the first three.
variables:
  targets: {type: map, names: prefabs}   # how many of each prefab to create
  variety: 4             # the most tiers that are dealt
  par: [10, 20]          # the most drops for three stars, and for two
  made: {type: map}

entities:
  jar:
    at: [270, 370]
    container: {width: 400, height: 480, corner: 0, wall: 14, guard: 1200, bounce: 0.2, friction: 1}
    zone: {limit: 2, alarm: 0.6}
  dropper:
    at: [270, 250]
    supply:
      pool: >
        [name for target in ([target for target in targets] or ['grape'])[:1]
        for name in tiers(prefab(target).chain)[:variety]
        if all(prefab(name).tier < prefab(other).tier for other in targets)]

rules:
  appear:
    when: reloaded
    do: [sound: {name: appear, at: event.at}]
  count_stars:
    when: [started, dropped]
    if: outcome == 'playing'
    do: [set: {stars: "3 if drops <= par[0] else 2 if drops <= par[1] else 1"}]
  reward:
    when: merged
    do:
      - add: {score: 5 * 2 ** event.tier}
      - float: {text: "+{5 * 2 ** event.tier:,}", at: event.at, style: points}
      - sound: {name: merge, pitch: 0.8 * 1.07 ** event.tier, at: event.at}
      - burst: {effect: stars, at: event.at, scale: 0.7 + event.radius / 80}
      - burst: {effect: shockwave, at: event.at, scale: event.radius / 26}
      - rumble: 0.05
  jolt:
    when: merged
    if: event.radius >= 70
    do: [shake: event.radius / 18]
  reach_target:
    when: merged
    if: event.into in targets
    do:
      - put: {in: made, key: event.into, value: "get(made, event.into, 0) + 1"}
      - if: all(get(made, name, 0) >= targets[name] for name in targets)
        end: won
  fanfare:
    when: won
    do: [sound: fanfare, shake: 6]
