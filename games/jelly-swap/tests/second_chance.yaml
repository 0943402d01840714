# A booster buys five more moves, once. A board that was left without a move is shuffled.
level:
  moves: 0
  goals: {red: 99}
  map: |
    B G Y P O
    Y P O B G
    O B G Y P
    G Y P O B
    P O B G Y
steps:
  - wait: 2
  - expect: outcome == 'lost' and boosters_owned == 3
  - click: second_chance
  - settle: true
  - expect: outcome == 'playing' and moves == 5 and can_move() and events.shuffled == 1
  - expect: boosters_owned == 2 and second_chance_taken
