# Level 1 is won by creating an orange, and the next level follows.
given:
  spawn:
    - {prefab: apple, at: [240, 810]}
    - {prefab: apple, at: [300, 810]}
steps:
  - wait: 2
  - expect: outcome == 'won' and level_stars.first_orange == 3
  - click: next_level
  - expect: level.number == 2 and outcome == 'playing'
