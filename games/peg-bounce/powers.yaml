# What green pegs do in each world, the boosters, and the cards that tell of all that is new.
tables:
  powers:   # by prefab
    columns: {title: text}
    rows:
      green: {title: Twin ball}
      blast: {title: Blast}
      flame: {title: Fireball}
  boosters:
    rows:
      fireball: {title: Fireball, note: Your next shot burns through pegs., token: fireball_token}
      triple: {title: Triple shot, note: Fires three balls for the price of one., token: triple_token}
      lightning: {title: Lightning, note: Lights the three lowest orange pegs., token: lightning_token}
  lessons:
    rows:
      green: {title: Twin ball, text: "Strike a green peg for a second ball."}
      blast: {title: Blast, text: "Strike it to light all the pegs around it."}
      flame: {title: Fireball, text: "Strike it: your next shot burns through pegs."}
      bumper: {text: "It kicks the ball back, and never breaks."}
      paddle: {shows: paddle_token, text: "It bats the ball away. Time your shot."}
      wormhole: {text: "In at the violet ring, out at the white one."}

prefabs:
  fireball_token: {extends: token, sphere: {color: "#f0601e", face: flame.svg}}
  triple_token: {extends: token, sphere: {color: "#149c8a", face: triple.svg}}
  lightning_token: {extends: token, sphere: {color: "#7a5cf0", face: bolt.svg}}

variables:
  power: {start: green, type: text, names: prefabs}   # what this world's green pegs are
  blast_reach: 84
  tripled: false   # whether the next shot is of three

formulas:
  booster_fits(name): not turn.lull.busy and not (name == 'triple' and tripled)
  heading(degrees): "[sin(degrees), -sin(degrees + 90)]"

events:
  load_fireball:
  storm_over:

rules:
  twin_ball: {when: lit, about: green, do: [sound: {name: bonus, at: green.at, pitch: 1.5}]}
  blast:
    when: lit
    about: blast
    do:
      - each: "sorted([peg for peg in tagged('unlit') if distance(peg.at, blast.at) <= blast_reach], key=distance(it.at, blast.at))"
        do: [emit: {event: struck, with: {peg: it}}]
      - burst: {effect: blast_wave, at: blast.at}
      - burst: {effect: flare, at: blast.at}
      - sound: {name: boom, at: blast.at}
      - shake: 6
      - rumble: 0.15
  kindle:
    when: lit
    about: flame
    do:
      - burst: {effect: embers, at: flame.at, scale: 2}
      - float: {text: Fireball next!, at: "flame.at - [0, 50]", style: peg_points, seconds: 1.2}
      - emit: load_fireball
  load_fireball:
    when: load_fireball
    do: [load: {target: cannon, prefab: fireball}, swap: cannon, sound: whoosh]
  roar: {when: fired, about: fireball, do: [sound: whoosh]}
  burn:
    when: entered
    about: [fireball, unlit]
    do: [emit: {event: struck, with: {peg: unlit}}, burst: {effect: embers, at: unlit.at}]

  use_booster:
    when: boost
    do:
      - {if: event.name == 'fireball', emit: load_fireball}
      - {if: event.name == 'triple', set: {tripled: true}}
      - if: event.name == 'lightning'
        do:
          - set: {hits: 0}
          - each: "sorted(tagged('orange'), key=-it.y)[:3]"
            do: [burst: {effect: bolt, at: "it.at - [0, 30]"}, emit: {event: struck, with: {peg: it}}]
          - sound: boom
          - shake: 6
          - emit: {event: storm_over, delay: 0.9}
  storm_over: {when: storm_over, if: not tagged('ball'), do: [pop: tagged('lit')]}
  fan_out:
    when: fired
    if: tripled
    do:
      - set: {tripled: false}
      - each: "[heading(cannon.angle + aside) for aside in [-19, 19]]"
        do:
          - spawn:
              prefab: event.piece.prefab
              at: "cannon.at + [way * cannon.cannon.muzzle for way in it]"
              velocity: "[way * cannon.cannon.speed for way in it]"
