# Pile Pop: fire circus animals into a pile, and pop four alike before the showers fill the tank.
format: 2
title: Pile Pop
extends: [base/boosters, base/modes, base/lessons]
include: [pieces.yaml, boosters.yaml, look.yaml, audio.yaml]

about:
  blurb: Fire away and pop four alike
  logo: title.svg
  color: "#17899c"
  cover: [lion, ladybird, dino]
  order: 7
  help:
    - {text: Drag to aim and let go to fire. What you would join lights up., show: lion}
    - {text: Add a fourth to three alike to pop them. Big groups and quick combos pay more., show: [dino, dino, dino]}
    - {text: A combo of three earns a bomb. Swap is free., show: bomb}
    - {text: Balls rain in when the meter fills. Over the line for 3 seconds ends the show., show: [cat, zebra, pig]}
    - {text: The bolt holds your boosters. Each day's first game earns one., show: [bomb, shake_token, rainbow_ball]}

systems:
  supply:
  cannon:
  physics: {gravity: 1300, top_rise: 420, steps: 3}   # that slow, no ball is tossed over the guard
  pops:
  groups: {least: 4, gap: 5}   # balls a hair apart seem to touch
  zones:
  timers:

variables:
  act: 1
  combo_window: 1.2   # long enough for what falls to land
  combo_pays: true
  has_fired: {start: false, scope: profile}

formulas:
  cast(act_now): tiers('troupe')[:4 + act_now // 2]   # a new animal in acts 2, 4 and 6
  cannon_act: act
  is_met(name): >
    act > 1 or shower.timer.ticks > 540 if name == 'shower' else name in [cannon.supply.current, cannon.supply.next]

entities:
  tank:
    at: [270, 340]
    container: {width: 460, height: 510, corner: 44, wall: 14, guard: 1500}
    zone: {from: [-300, -1500], to: [300, 0], by: edge, limit: 3, alarm: 1}
  cannon:
    at: [270, 166]
    cannon: {facing: down, lowest: 12, speed: 640, muzzle: 62, cooldown: 0.45}
    supply: {pool: cast(cannon_act)}
  shower: {timer: {seconds: 10, repeat: true}}
  programme: {timer: {seconds: 40, repeat: true}}
  pulse: {timer: {seconds: 0.5, repeat: true}}

place:
  - {prefab: [lion, lion, dino, dino, bear, bear, ladybird, ladybird], at: [70, 790], to: [470, 790], count: 8}
  - {prefab: [bear, ladybird, lion, dino], at: [156, 736], to: [384, 736], count: 4}

tables:
  ratings:
    rows: {B: {least: 2500}, A: {least: 4000}, S: {least: 5000}}
  lessons:
    rows:
      bomb: {text: "It bursts on the first ball that it hits, and pops all that is near."}
      rainbow_ball: {text: Hit any animal with it. All of that kind pop.}
      shower: {title: Showers, shows: bear, text: "Balls rain in every 10 seconds, and more in each act. Stay under the line!"}

events:
  matched: [size, at]

rules:
  fire:
    when: fired
    do: [set: {has_fired: true}, sound: {name: fire, at: event.at}, burst: {effect: smoke, at: event.at}]
  thud:
    when: touched
    if: event.speed > 140
    do: [sound: {name: thud, at: event.at, volume: "min(1, event.speed / 900)"}]
  count_combo:
    when: grouped
    do:
      - pop: {target: event.pieces, speed: 600}
      - emit: {event: link, with: {at: "event.pieces[0].at"}}
      - emit: {event: matched, with: {size: count(event.pieces), at: "event.pieces[0].at"}}
  reward:
    when: matched
    do:
      - add: {score: 10 * event.size * (event.size - 3) * combo}
      - float: {text: "+{10 * event.size * (event.size - 3) * combo:,}", at: event.at, style: points}
      - rumble: {strength: "min(1, 0.2 * combo)"}
      - {if: combo == 3, load: {target: cannon, prefab: bomb}}
      - {if: combo == 3, float: {text: Bomb!, at: [270, 310], style: prize, seconds: 1.4}}
  detonate:
    when: touched
    about: bomb
    if: bomb not in tagged('popping') and (event.b != tank or bomb.y > 800)   # not on a wall
    do:
      - pop: {target: "[p for p in tagged('piece') if distance(p.at, bomb.at) < 125]", from: bomb.at}
      - burst: {effect: blast, at: bomb.at}
      - sound: {name: boom, at: bomb.at}
      - shake: 8
  pop:
    when: popped
    do:
      - sound: {name: pop, at: event.at, pitch: "1.06 ** min(12, event.order + combo)"}
      - burst: {effect: shockwave, at: event.at}
      - burst: {effect: paper, at: event.at, color: event.color}
  rain:   # One more ball in each act, in different columns. Beyond eight, they come in layers.
    when: rang
    each: sample(range(0, 8 * ceil((act + 2) / 8)), act + 2) if event.entity == shower else []
    do:
      - spawn:
          prefab: pick(cast(act))
          at: "[72 + it % 8 * 56 + between(0, 4), 50 - it // 8 * 60]"
      - sound: whistle
  next_act:
    when: rang
    if: event.entity == programme
    do:
      - add: {act: 1}
      - float: {text: "Act {act}", at: [270, 420], style: banner, seconds: 1.8}
      - sound: fanfare
  look_for_lesson: {when: rang, if: event.entity == pulse}
  alarm: {when: rang, if: event.entity == pulse and tank.zone.longest >= tank.zone.alarm, do: [sound: alarm]}
  overflow: {when: overstayed, do: [end: lost]}
  curtain: {when: lost, do: [sound: game_over, shake: 9, rumble: 0.4]}

modes:   # In a deal that friends share, the cannon counts its acts in shots, so that pace cannot change it.
  daily:
    formulas: &same_for_all {cannon_act: 1 + cannon.supply.dealt // 25}
  rush:
    formulas: *same_for_all
    variables:
      combo: {start: 0, max: 5}
    tables:
      ratings: {rows: {B: {least: 2500}, A: {least: 4000}, S: {least: 6000}}}

bot: {goal: "score / 100 - count(tagged('piece'))", tries: 3, foresight: 0.9, pause: 1.2}
