# Boosters, the second chance and the lesson cards.
prefabs:
  long_aim_token: {extends: token, sphere: {color: "#14b8a6", face: long_aim.svg}}
  aim_sign: {radius: 30, tile: {box: false, art: hand.svg}}   # for the help page
  swap_sign: {extends: token, sphere: {color: "#f043b8", face: swap.svg}}
  star_sign: {extends: aim_sign, tile: {art: gold_star.svg}}

tables:
  boosters:
    rows:
      long_aim: {title: Long aim, note: "Shows all bounces this level.", token: long_aim_token}
      bomb: {title: Bomb, note: Loads a bomb that clears a circle., token: bomb}
      rainbow: {title: Rainbow, note: Loads a bubble that matches any colour., token: rainbow}
  lessons:
    rows:
      mark: {title: Targets, shows: marked_sample, text: Pop or drop every starred bubble. The others can stay.}
      stone: {text: "It never pops. Clear what holds it up, and it falls."}
      ice: {text: It hides a colour and matches nothing. A shot or a pop beside it cracks it.}
      bomb: {text: Land a shot beside it. It clears everything within two bubbles but stone.}
      lightning: {text: A shot or a match beside it clears its whole row of all but stone.}
      rainbow: {text: "It counts as any colour, and joins the bubbles round it."}
      chameleon: {shows: chameleon_sample, text: "After every shot, its bubble takes the colour that the chameleon shows."}
      urchin: {text: "A bubble that lands beside it bursts. Aim clear of it, then drop it or blast it."}
      ghost: {text: "A pop beside it scares it off. If a shot gets rid of none, they spread."}

variables:
  long_aim: false
  second_chance_note: Five more moves

formulas:
  booster_fits(name): >
    verdict == 'playing' and moves > 0 and (not long_aim if name == 'long_aim' else cannon.supply.current != name)

rules:
  lengthen_aim:
    when: boost
    if: event.name == 'long_aim'
    do:
      - set: {long_aim: true}
      - change: {target: cannon, set: {guide.length: none, guide.rebound: none, guide.color: "'#7dffe4'"}}
      - burst: {effect: stars, at: cannon.at}
  load_booster:   # It is fired first, and the bubbles that were loaded follow in their order.
    when: boost
    if: event.name in ['bomb', 'rainbow']
    do:
      - load: {target: cannon, prefab: event.name}
      - swap: cannon
      - burst: {effect: stars, at: cannon.at}
  word_second_chance:
    when: lost
    if: any(p.y + p.radius > danger_y for p in tagged('cell'))
    do: [set: {second_chance_note: "'Clear the line, +5 moves'"}]
  go_on:   # Like carried moves, these earn nothing. Nor do the bubbles that are cleared from the line.
    when: second_chance
    do:
      - add: {moves: 5, carried: 5}
      - set: {verdict: "'playing'"}
      - each: "[p for p in tagged('cell') if p.y > danger_y - 120]"
        do:
          - burst: {effect: shards, at: it.at, color: it.sphere.color}
          - sound: {name: pop, at: it.at}
          - remove: it
