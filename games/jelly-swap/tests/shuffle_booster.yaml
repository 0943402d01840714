# The booster deals the loose jellies anew, for no move and with no line ready-made.
level:
  map: |
    b G Y P O
    Y P R B G
    R R G Y P
    G Y P O B
    P O B G Y
steps:
  - click: boosters
  - wait: 0.6
  - tap: [422, 466]   # the second Use
  - settle: true
  - expect: events.moved == 1 and events.shuffled == 0 and can_move() and moves == 60 and score == 0
  - expect: has([0, 0], 'cage') and has([0, 0], 'blue') and stock_of('shuffle') == 0
