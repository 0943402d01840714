# Ice matches nothing. A touch cracks it, and a later match pops it.
level:
  ammo: [red, red]
  map: |
    G . r . r . .
steps:
  - tap: {cell: [3, 0]}
  - wait: 2
  - expect: events.popped == 0 and count(tagged('ice')) == 0
  - tap: {cell: [3, 1]}
  - wait: 2
  - expect: events.popped == 4
