# The boosters: a bomb, a shake of the tank, and a rainbow ball that pops all of one animal.
materials:
  shimmer: {extends: rubber, swirl: 120}

prefabs:
  shake_token: {extends: token, sphere: {color: "#17a3b3", face: shake.svg}}
  rainbow_ball: {extends: bomb, sphere: {color: white, material: shimmer, art: rainbow_ball.svg}}

tables:
  boosters:
    rows:
      bomb: {title: Bomb, note: Pops all that is near where it lands., token: bomb}
      shake: {title: Shake, note: "Jolts the pile, so that groups meet.", token: shake_token}
      rainbow: {title: Rainbow ball, note: Pops every ball of the kind it hits., token: rainbow_ball}

formulas:
  booster_fits(name): tagged('troupe')

events:
  jolt: [left]

rules:
  use_booster:   # A ball goes into the cannon, and the deal waits behind it.
    when: boost
    if: event.name != 'shake'
    do:
      - load: {target: cannon, prefab: "row(boosters, event.name).token"}
      - swap: cannon
      - burst: {effect: stars, at: "cannon.at + [0, 40]"}
    else: [emit: {event: jolt, with: {left: 5}}]
  shake_tank:   # To and fro, with a hop that differs from ball to ball
    when: jolt
    do:
      - each: "[ball for ball in tagged('piece') if ball.y > tank.y]"
        let: {hop: "scatter(it.id, event.left)"}
        do: [push: {target: it, by: ["(event.left % 2 - 0.5) * (500 + 400 * hop)", "-120 - 280 * hop"]}]
      - shake: 7
      - sound: thud
      - {if: event.left > 1, emit: {event: jolt, with: {left: event.left - 1}, delay: 0.22}}
  sweep_kind:
    when: touched
    about: [rainbow_ball, troupe]
    if: rainbow_ball not in tagged('popping')
    let: {kind: "[ball for ball in tagged(troupe.prefab) if ball not in tagged('popping')]"}
    do:
      - pop: {target: "[rainbow_ball] + kind", speed: 900}
      - add: {score: 10 * count(kind)}
      - float: {text: "+{10 * count(kind)}", at: rainbow_ball.at, style: points}
      - burst: {effect: confetti, at: rainbow_ball.at}
      - sound: fanfare
