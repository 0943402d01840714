# A second chance gives five moves, which earn no stars.
level:
  ammo: [stone, red]
  moves: 1
  map: |
    . . . . R R .
steps:
  - tap: {cell: [0, 0]}
  - wait: 3
  - expect: outcome == 'lost'
  - click: second_chance
  - wait: 1
  - expect: outcome == 'playing' and moves == 5 and boosters_owned == 2
  - tap: {cell: [3, 0]}
  - wait: 2
  - expect: outcome == 'won' and stars == 1 and score == 30
