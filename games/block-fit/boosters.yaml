# Three boosters and a second chance. None scores, or touches the streak.
prefabs:
  hammer_token: {extends: token, sphere: {color: "#e8503f", face: hammer.svg}}
  fresh_token: {extends: token, sphere: {color: "#4fb336", face: fresh.svg}}
  broom_token: {extends: token, sphere: {color: "#8f5ce8", face: broom.svg}}

tables:
  boosters:
    rows:
      hammer: {title: Hammer, note: Smashes a block and the eight around it., token: hammer_token, aimed: true}
      fresh: {title: New shapes, note: "Deals three shapes, each of which fits.", token: fresh_token}
      broom: {title: Broom, note: "Sweeps a row clear, full or not.", token: broom_token, aimed: true}

variables:
  second_chance_note: Three shapes that fit

formulas:
  booster_targets(name): pieces_on(board)

events:
  restock:

rules:
  use_hammer:
    when: boost
    if: event.name == 'hammer'
    do:
      - pop: "[event.target] + pieces_at(around(event.target, diagonals=true))"
      - burst: {effect: shockwave, at: event.target.at, scale: 2}
      - shake: 5
  use_broom:
    when: boost
    if: event.name == 'broom'
    do: [pop: {target: in_row(event.target.cell.row), from: "[0, event.target.y]", speed: 1100}]
  use_fresh: {when: boost, if: event.name == 'fresh', do: [emit: restock]}
  restock:   # The dot always fits, since a full line clears.
    when: [restock, second_chance]
    let: {fitting: "[name for name in shapes if fits(name, board=board)]"}
    do:
      - remove: pieces_on(tray)
      - refill: {board: tray, with: "flat([name for _ in range(0, shapes[name])] for name in fitting)"}
      - emit: dealt

widgets:
  boosters: {at: [48, 123], children: {owned: {at: [30, 16]}}}
  booster_aim: {children: {marks: {children: {mark: {size: [60, 60]}}}}}
  result:
    children:
      ways: {shift: "[0, 102 if outcome == 'lost' and second_chance_note and not second_chance_taken and boosters_owned else 0]"}
