# In Rush the second link of a chain pays double, once. Time ends the game, and there are no boosters.
mode: rush
given:
  set: {time_limit: 3}
  spawn:
    - {prefab: grape, at: [254, 808]}
    - {prefab: grape, at: [286, 808]}
    - {prefab: cherry, at: [270, 760]}
steps:
  - wait: 2
  - expect: combo == 2 and score == 2 + 2 * 4 and not boosters_allowed
  - wait: 1.2
  - expect: outcome == 'won'
