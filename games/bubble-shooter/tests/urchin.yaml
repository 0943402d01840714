# A bubble that lands beside an urchin bursts without matching. From the other side it matches.
level:
  ammo: [red, red]
  moves: 5
  map: |
    G . U . R R . . .
steps:
  - tap: {cell: [3, 0]}
  - wait: 1
  - expect: events.popped == 0 and count(pieces) == 4 and moves == 4 and score == 0
  - tap: {cell: [6, 0]}
  - wait: 1
  - expect: events.popped == 3
