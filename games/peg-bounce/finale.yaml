# The last orange peg: a call, a close-up in slow motion, and then the bonus buckets. The buckets
# have no bodies, so a ball falls just as it would without them.
prefabs:
  lookout: {timer: {seconds: 0.05, repeat: true}}
  pail: {radius: 30, tile: {box: false, art: bucket.svg, reach: 1.3}}   # the bucket, for the help page
  pocket:
    radius: 51
    tags: bonus_bucket
    zone: {from: [-52, -26], to: [52, 400], watches: ball}
    tile: {box: false, art: pocket.svg}
    label: {text: "{it.data.pays:,}", size: 25, outline: "#1c1230", offset: [0, 8]}
    data: {pays: 1000}
  rich_pocket: {extends: pocket, tile: {art: rich_pocket.svg}, data: {pays: 2500}}
  jackpot: {extends: pocket, tile: {art: jackpot.svg}, data: {pays: 5000}}

variables:
  finale: false   # whether the last orange peg is lit
  suspense: 0     # how often this shot has looked like striking it

formulas:
  # Whether a ball's free flight over the next fifth of a second grazes a peg
  nears(ball, peg): >
    distance(ball.at, peg.at) < 220 and
    any(distance(ball.at + ball.velocity * t + [0, 410 * t * t], peg.at) < ball.radius + 16
    for t in [0.02, 0.05, 0.08, 0.11, 0.14, 0.17, 0.2])

rules:
  last_one:
    when: lit
    about: orange
    if: count(tagged('orange')) == 1 and not tagged('lookout')
    do:
      - spawn: lookout
      - float: {text: Last one!, at: [270, 250], style: call_out, seconds: 1.6, alone: true}
      - sound: last_one
  mark_last:
    when: rang
    about: lookout
    each: tagged('orange') if round(time * 20) % 16 == 0 else []
    do: [burst: {effect: beacon, at: it.at}]
  close_in:   # A ball that only rattles about beside it does not hold play up for long.
    when: rang
    about: lookout
    each: tagged('orange')
    let: {peg: it}
    if: suspense < 16 and any(nears(ball, peg) for ball in tagged('ball'))
    do:
      - add: {suspense: 1}
      - slow: {to: 0.25, seconds: 0.08}
      - zoom: {at: peg.at, to: 2, seconds: 0.08}
      - sound: {name: drum_roll, pitch: 1 + suspense / 30}
  breathe: {when: fired, do: [set: {suspense: 0}]}
  finale:
    when: lit
    about: orange
    if: not tagged('orange') and not finale
    do:
      - set: {finale: true}
      - remove: tagged('lookout') + tagged('bucket')
      - each: "enumerate(['pocket', 'rich_pocket', 'jackpot', 'rich_pocket', 'pocket'])"
        do:
          - spawn: {prefab: "it[1]", at: ["66 + 102 * it[0]", 1020], as: risen}
          - tween: {target: risen, at: [risen.x, 904], seconds: 0.4, ease: overshoot}
      - slow: {to: 0.2, seconds: 0.2}
      - zoom: {at: orange.at, to: 2.3, seconds: 0.2}
      - burst: {effect: stars, at: orange.at, scale: 1.4}
      - burst: {effect: blast_wave, at: orange.at, color: "#ffd873"}
      - sound: finale
      - shake: 4
      - rumble: 0.25
  pay_out:   # The lake pays too, for a ball that gets there before the buckets have risen.
    when: entered
    if: finale and (event.zone == lake or 'bonus_bucket' in event.zone.tags) and event.visitor in tagged('ball')
    do:
      - let: {pocket: "min(tagged('bonus_bucket'), key=abs(it.x - event.visitor.x))"}
      - add: {score: pocket.data.pays}
      - remove: event.visitor
      - float: {text: "+{pocket.data.pays:,}", at: [pocket.x, 840], style: payout, seconds: 1.6}
      - burst: {effect: fountain, at: [pocket.x, 876], scale: 0.7 + pocket.data.pays / 12000}
      - sound: {name: bonus, at: pocket.at}
      - {if: pocket.prefab == 'jackpot', do: [sound: cheer, shake: 7]}
      - rumble: 0.12
