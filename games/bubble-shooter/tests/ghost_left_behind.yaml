# A level may call several ghosts at a time. They need not go for it to be won.
level:
  ammo: [stone, red]
  haunting: 2
  map: |
    . H . . . R R . .
steps:
  - tap: {cell: [8, 0]}
  - wait: 1
  - expect: count(ghosts) == 3
  - tap: {cell: [4, 0]}
  - wait: 2
  - expect: outcome == 'won' and count(ghosts) == 3
