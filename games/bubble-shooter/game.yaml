# Bubble Shooter: clear a hanging board in a limited number of shots.
format: 2
title: Bubble Shooter
extends: [base/journey, base/meter, base/lessons]
include:
  - pieces.yaml
  - specials.yaml
  - creatures.yaml
  - aids.yaml
  - worlds.yaml
  - look.yaml
  - audio.yaml
  - levels/1-garden.yaml
  - levels/2-quarry.yaml
  - levels/3-glacier.yaml
  - levels/4-armoury.yaml
  - levels/5-storm.yaml
  - levels/6-summit.yaml
  - levels/7-jungle.yaml
  - levels/8-reef.yaml
  - levels/9-manor.yaml

about:
  blurb: Bank, pop and drop 120 boards
  logo: title.svg
  color: "#8a4fe0"
  cover: [rainbow, red, bomb]
  order: 4
  help:
    - {text: Drag to aim and let go to fire. Let go below the cannon to cancel., show: aim_sign}
    - {text: "Three or more of a colour pop, and whatever they held up falls.", show: [red, red, red]}
    - {text: Tap the pink Next button to swap bubbles. It costs no move., show: swap_sign}
    - {text: "Clear every colour, or every starred bubble, before your moves run out.", show: [marked_sample]}
    - {text: Stone only falls. Ice hides a colour until a shot or a pop beside it cracks it., show: [stone, ice]}
    - {text: "Bombs clear a circle, lightning a row, and rainbows match anything.", show: [bomb, lightning, rainbow]}
    - {text: "Chameleons change colour, urchins burst your shot, and ghosts spread.", show: [chameleon_sample, urchin, ghost]}
    - {text: "From level 31, a drop of six or more earns a power-up.", show: [bomb, lightning]}
    - {text: "Spare moves earn stars, and up to 5 carry into the next level.", show: star_sign}
    - {text: "Boosters give a long aim, a bomb or a rainbow.", show: [long_aim_token, bomb, rainbow]}

systems:
  grid:
  supply:
  cannon:
  shots: {contact: 0.82, top: 128}
  pops:
  physics: {gravity: 2400, steps: 1}
  groups: {through: grid, least: 3}
  anchoring:
  lulls:

variables:
  # A level may set these three.
  moves: {start: 20, min: 0}
  ammo: {type: list, names: prefabs}               # its first shots
  prizes: {start: [bomb, lightning, rainbow], names: prefabs}   # what a large drop can earn
  palette: {start: [red, blue, green, yellow, purple, orange], names: prefabs}
  colours: {type: list}                 # those on the board
  gone: {type: list}                    # those that the last turn cleared
  marked: false                         # whether only marked bubbles count
  left: 0                               # bubbles that must still go
  budget: 0                             # the level's own moves
  carried: 0                            # moves beyond those, which earn nothing
  verdict: playing
  danger_y: 770
  half_width: 0                         # of the board, for drawing its walls
  spare_moves: {type: map, scope: profile}   # the best of each level, by name
  has_fired: {start: false, scope: profile}

formulas:
  colours_left: "[colour for colour in palette if any(p.cell for p in tagged(colour))]"
  spare(left_over): max(0, left_over - carried)
  two_stars: max(1, ceil(budget / 12))   # the spare moves that earn them
  three_stars: max(1, ceil(budget / 5))
  # The meter shows what the next shot, or the one under way, would earn if it won. Beyond 3, it
  # shows the moves that can still be spent without losing a star.
  star_share: share_of(spare(moves - (verdict == 'playing' and not turn.lull.busy)))
  share_of(kept): >
    3 + (kept - three_stars) / max(1, budget - 1 - three_stars) if kept >= three_stars
    else 2 + (kept - two_stars) / (three_stars - two_stars) if kept >= two_stars
    else 1 + kept / two_stars

entities:
  board:
    at: [270, 132]
    grid: {spacing: 46}
    scroll: {lowest: 600}
  cannon:
    at: [270, 836]
    cannon:
      lowest: 10
      speed: 1700
      enabled: verdict == 'playing' and not turn.lull.busy
    supply:
      opening: ammo
      pool: colours_left or palette
  turn:
    lull: {of: [shot, popping]}
  stillness:
    lull: {of: [shot, popping, falling]}

events:
  ripple: {fields: [spent, at], texts: word}   # Bubbles have been set popping; `spent` more have popped already.

rules:
  begin:
    when: started
    do:
      - set:
          marked: count(tagged('mark')) > 0
          budget: moves
          half_width: min(board.grid.columns * board.grid.spacing, board.grid.widest) / 2
          carried: min(5, get(spare_moves, level.previous, 0))
      - add: {moves: carried}
  fire:
    when: fired
    do:
      - add: {moves: -1}
      - set: {has_fired: true}
      - sound: fire
      - rumble: {seconds: 0.02, strength: 0.2}
  bounce:
    when: bounced
    do: [sound: {name: bounce, at: event.at}]
  stick:
    when: landed
    do: [sound: {name: stick, at: event.at}]
  match:
    when: grouped
    if: not stung
    do:
      - pop: event.pieces
      - emit: {event: ripple, with: {word: Pop, spent: 0, at: "event.pieces[0].at"}}
      - {if: count(event.pieces) >= 10, shake: 3}
      - rumble: {seconds: 0.08, strength: 0.6}
  call_out_ripple:
    when: ripple
    do:
      - float:
          text: "{event.word} x{count(tagged('popping')) + event.spent}"
          at: [event.at.x, "max(event.at.y + 120, 280)"]
          style: pop_count
          alone: true
  reward_pop:
    when: popped
    do:
      - add: {score: 10}
      - float: {text: "+10", at: "event.at + [0, 30]", style: small_points, seconds: 0.5}
      - sound: {name: pop, at: event.at, pitch: "1 + min(event.order, 12) * 0.05"}
      - burst: {effect: shards, at: event.at, color: event.color}
      - burst: {effect: shockwave, at: event.at, color: event.color, scale: 0.7}
  reward_drop:
    when: cut_off
    do:
      - add: {score: 25 * count(event.pieces)}
      - float:
          text: "Drop x{count(event.pieces)}  +{25 * count(event.pieces):,}"
          at: [270, 720]
          style: drop_count
          seconds: 1.2
          alone: true
      - sound: fall
      - {if: count(event.pieces) >= 6, shake: "min(8, 2 + count(event.pieces) / 4)"}
  earn_prize:
    when: cut_off
    if: count(event.pieces) >= 6 and prizes
    do:
      - load: {target: cannon, prefab: pick(prizes)}
      - sound: prize
      - burst: {effect: stars, at: [432, 868]}

  # After each turn: what is left, which colours have gone, and whether the level is decided.
  survey:
    when: [started, settled, second_chance]
    let: {present: colours_left}
    do:
      - set:
          gone: "[colour for colour in colours if colour not in present]"
          colours: present
          ammo: "[pick(colours or palette) if shot in gone else shot for shot in ammo]"
          left: >
            count(covers(tagged('cell'), 'mark')) if marked
            else count([p for p in tagged('colour') if p.cell])
      - redeal: {target: cannon, prefabs: gone}
  judge:
    when: settled
    do:
      - if: moves == 0 or any(p.y + p.radius > danger_y for p in tagged('cell'))
        set: {verdict: "'lost'"}
      - if: left == 0
        set: {verdict: "'won'"}
  conclude:
    when: settled
    if: event.entity == stillness
    do:
      - {if: verdict == 'lost', end: lost}
      - {if: verdict == 'won', end: won}
  conclude_rescue:   # What a second chance clears away may have been all that was left.
    when: second_chance
    if: left == 0
    do: [set: {verdict: "'won'"}, end: won]
  count_spare_moves:
    before: keep_score
    when: won
    let: {kept: spare(moves)}
    do:
      - set: {stars: "min(3, floor(share_of(kept)))"}
      - add: {score: 100 * kept}
      - put: {in: spare_moves, key: level.name, value: "max(kept, get(spare_moves, level.name, 0))"}
      - sound: fanfare
      - shake: 6
  mourn:
    when: lost
    do: [sound: game_over, shake: 6]

bot:
  # Few bubbles left, and above all few that hang from the ceiling; ice and ghosts are work still to do.
  goal: >
    -left * (20 if marked else 0) - count(covers(tagged('cell'), 'ice')) / 2 - count(ghosts) / 2 - 2 * stung
    - sum(4 if p.cell.row == 0 else 1 for p in tagged('colour') if p.cell)
  until: not turn.lull.busy
  foresight: 4
  tries: 5
  pause: 0.6
