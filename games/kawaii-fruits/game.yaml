# Kawaii Fruits 3D: levels that ask for certain pieces, in as few drops as you can.
format: 2
title: Kawaii Fruits 3D
extends: [base/drop_boosters, base/journey, base/lessons]
include:
  - pieces.yaml
  - things.yaml
  - finish.yaml
  - look.yaml
  - audio.yaml
  - worlds.yaml
  - levels/fruit.yaml
  - levels/sports.yaml
  - levels/ornaments.yaml
  - levels/planets.yaml

about:
  blurb: Merge cuties in four worlds
  logo: title.svg
  color: "#ff9330"
  cover: [dragon_fruit, lime, strawberry]
  order: 3
  help:
    - {text: "Drag to aim, and let go to drop.", show: grape}
    - {text: Two alike that touch become the next in the row below the box., show: [apple, apple, orange]}
    - {text: Create what the top bar asks for. Fewer drops earn more stars., show: [peach, football, saturn]}
    - {text: Above the rim for over 2 seconds loses the level., show: watermelon}
    - {text: The bolt holds your boosters. Chests on the map hold more., show: [shake_token, pluck_token, undo_token]}

systems:
  physics: {gravity: 1600, spin_drag: 4, top_rise: 560}

# A level sets the first three. Its `par` comes from the smart bot's drops: see docs/games.md.
variables:
  targets: {type: map, names: prefabs}   # how many of each prefab to create
  variety: 4             # the most tiers that are dealt
  par: [10, 20]          # the most drops for three stars, and for two
  made: {type: map}
  second_chance_note: Clears the top of the box

formulas:
  set_in_play: prefab(([target for target in targets] or ['grape'])[0]).chain

events:
  created: [name]

entities:
  jar:   # Its floor is always at y = 850, so a level puts its rim at 850 less its height.
    at: [270, 370]
    container: {width: 400, height: 480, corner: 0, wall: 14, guard: 1200, bounce: 0.2, friction: 1}
    zone: {limit: 2, alarm: 0.6}
  dropper:
    at: [270, 250]
    supply:
      pool: >
        [name for name in tiers(set_in_play)[:variety]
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
  create:
    when: merged
    do: [emit: {event: created, with: {name: event.into}}]
  reach_target:
    when: created
    if: event.name in targets
    do:
      - put: {in: made, key: event.name, value: "get(made, event.name, 0) + 1"}
      - if: all(get(made, name, 0) >= targets[name] for name in targets)
        end: won
  clear_the_top:   # All that reaches into the top quarter of the box
    when: second_chance
    each: "[piece for piece in tagged('piece') if piece.top < jar.y + jar.container.height / 4]"
    do:
      - burst: {effect: stars, at: it.at}
      - burst: {effect: shockwave, at: it.at, scale: it.radius / 26}
      - remove: it
  fanfare:
    when: won
    do: [sound: fanfare, shake: 6]

bot:
  # As in base/drop, and more for keeping each big piece near its twin and the two tiers below it.
  goal: >
    score / 4 - sum(p.radius * (1 + jar.y + jar.container.height - p.top) ** 2
    for p in tagged('piece')) / 100000 - 6 * count(tagged('piece'))
    + sum(2 ** p.tier * (24 if p.tier == big.tier else 18) / (60 + distance(p.at, big.at) - p.radius - big.radius)
    for big in tagged('piece') if big.radius > 75
    for p in tagged('piece') if p != big and big.tier - 2 <= p.tier <= big.tier)
