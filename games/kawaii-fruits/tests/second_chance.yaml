# A second chance takes out what is above the rim or near it, and play goes on.
level:
  targets: {watermelon: 1}
  entities: {jar: {at: [270, 610], container: {width: 190, height: 240}}}
given:
  spawn:
    - {prefab: pear, at: [228, 797]}
    - {prefab: dragon_fruit, at: [288, 681]}
    - {prefab: peach, at: [239, 548]}
steps:
  - wait: 3.5
  - expect: outcome == 'lost'
  - click: second_chance
  - wait: 3
  - expect: outcome == 'playing' and [piece.prefab for piece in pieces] == ['pear'] and boosters_owned == 2
