# A win on the last move is a win, and only marked bubbles must go.
level:
  ammo: [red]
  moves: 1
  map: |
    G . . . R R .
     . . . . . B*
steps:
  - tap: {cell: [3, 0]}
  - wait: 2
  - expect: outcome == 'won' and count(pieces) == 1
