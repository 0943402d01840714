# Running out of moves loses.
level:
  ammo: [red]
  moves: 1
  map: |
    G . . . R . .
steps:
  - tap: {cell: [3, 0]}
  - wait: 2
  - expect: outcome == 'lost'
