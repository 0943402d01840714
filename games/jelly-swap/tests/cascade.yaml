# What falls into line pops too, for twice the points.
level:
  entities: {board: {gravity: {without: refill}}}
  map: |
    O B G P O
    B Y R G G
    R R Y O B
steps:
  - swap: [[2, 1], [2, 2]]
  - settle: true
  - expect: events.lined == 2 and score == 3 * 20 + 3 * 40 and moves == 59
