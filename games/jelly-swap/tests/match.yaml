# A swap that makes no line springs back for free. One that does costs a move, and the board refills.
level:
  map: |
    B G Y P O
    Y P R B G
    R R G Y P
    G Y P O B
    P O B G Y
steps:
  - swap: [[0, 0], [1, 0]]
  - settle: true
  - expect: events.refused == 1 and moves == 60 and piece_at([0, 0]).prefab == 'blue'
  - swap: [[2, 1], [2, 2]]
  - settle: true
  - expect: moves == 59 and score >= 60 and count(pieces) == 25 and outcome == 'playing'
