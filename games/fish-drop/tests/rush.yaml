# In Rush the second link of a chain pays double, once. Time ends the game, and there are no boosters.
mode: rush
given:
  set: {time_limit: 3}
  spawn:
    - {prefab: clownfish, at: [243, 833]}
    - {prefab: clownfish, at: [297, 833]}
    - {prefab: blue_tang, at: [270, 763]}
steps:
  - wait: 2
  - expect: combo == 2 and score == 2 + 2 * 6 and not boosters_allowed
  - wait: 1.2
  - expect: outcome == 'won'
