# An undo does not shut a chest again.
level: tight_corners
given:
  set: {level_stars: {first_shift: 3, round_the_bend: 3, long_way_round: 3, one_at_a_time: 3}}
steps:
  - swipe: down
  - settle: true
  - click: pause
  - click: levels
  - wait: 0.6
  - click: open_chest
  - wait: 0.6
  - click: take
  - wait: 0.6
  - click: back
  - wait: 0.6
  - expect: boosters_owned == 5 and not dialogs()
  - click: undo
  - settle: true
  - expect: steps == 0 and boosters_owned == 5 and not any_chest_due
