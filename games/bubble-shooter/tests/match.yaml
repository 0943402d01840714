# Three pop, what they held up falls and pays more, and each bubble scores once.
level:
  ammo: [red]
  map: |
    G . . . R R .
     G . . . . B
steps:
  - tap: {cell: [3, 0]}
  - wait: 2
  - expect: events.popped == 3 and score == 3 * 10 + 25
  - expect: count(pieces) == 2 and moves == 19
